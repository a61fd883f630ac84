import type { ReactElement } from 'react';
import type { Page } from '../model.ts';
import { cached } from '../rendering/cached.tsx';
import { usePage, useScope, useSite } from '../rendering/context.tsx';
import { Part } from '../rendering/Part.tsx';
import { NavLink } from './NavLink.tsx';
import { Sidebar } from './Sidebar.tsx';
import { VersionMenu } from './VersionMenu.tsx';
import './drawer.css';

export function hasSidebar({ view, sidebar = [] }: Page): boolean {
  return view.kind === 'reference' || sidebar.length > 0;
}

const NavbarLinks = cached(({ active }: { active?: number }): ReactElement | null => {
  const links = useSite().navbar.flatMap((item, index) => {
    if (item.type === 'link') return [{ link: item, current: index === active }];
    return item.type === 'dropdown' ? item.items.map((link) => ({ link, current: false })) : [];
  });
  if (links.length === 0) return null;
  return (
    <ul className="nav-list drawer-links">
      {links.map(({ link, current }, index) => (
        <li key={index}>
          <NavLink link={link} current={current ? 'true' : undefined} />
        </li>
      ))}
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
      <NavbarLinks active={page.activeNavbarItem} />
      {hasSidebar(page) && <Part name="Sidebar" Default={Sidebar} />}
    </nav>
  );
}
