import type { ReactElement } from 'react';
import type { MenuItem, Page } from '../model.ts';
import { cached } from '../rendering/cached.tsx';
import { usePage, useScope, useSite } from '../rendering/context.tsx';
import { Part } from '../rendering/Part.tsx';
import { MenuItems } from './NavLink.tsx';
import { Sidebar } from './Sidebar.tsx';
import { VersionMenu } from './VersionMenu.tsx';
import './drawer.css';

export function hasSidebar({ view, sidebar = [] }: Page): boolean {
  return view.kind === 'reference' || sidebar.length > 0;
}

const NavbarLinks = cached(({ active, inner = 0 }: { active?: number; inner?: number }): ReactElement | null => {
  const groups = useSite().navbar.map((item): MenuItem[] => {
    if (item.type === 'link' || item.type === 'html') return [item];
    return item.type === 'dropdown' ? item.items : [];
  });
  // The drawer has room for the name of each icon.
  const items = groups.flat().map((item) => ({ ...item, iconOnly: false }));
  if (items.length === 0) return null;
  return (
    <ul className="nav-list drawer-links">
      <MenuItems
        items={items}
        current={active === undefined ? undefined : groups.slice(0, active).flat().length + inner}
      />
    </ul>
  );
});

/** Holds the sidebar. On a narrow screen it is a popover, which opens without script, and has the navbar's links too. */
export function Drawer(): ReactElement {
  const { site, strings } = useScope();
  const page = usePage();
  return (
    <nav id="gf.sidebar" className="sidebar" popover="auto" aria-label={strings['nav.sidebar']}>
      <div className="drawer-head">
        <span>{site.title}</span>
        <VersionMenu className="drawer-version" />
        <button
          type="button"
          className="icon-button with-icon i-close"
          popoverTarget="gf.sidebar"
          aria-label={strings['nav.closeMenu']}
        />
      </div>
      <NavbarLinks active={page.activeNavbarItem} inner={page.activeDropdownItem} />
      {hasSidebar(page) && <Part name="Sidebar" Default={Sidebar} />}
    </nav>
  );
}
