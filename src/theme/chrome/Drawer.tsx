import type { ReactElement, ReactNode } from 'react';
import { ReferenceNav } from '../api/index.tsx';
import { type Scope, useScope } from '../rendering/context.tsx';
import { around, shell } from '../rendering/shell.ts';
import { NavLink } from './NavLink.tsx';
import { sidebarHtml } from './sidebar.tsx';
import './drawer.css';

/** The sidebar. On a narrow screen it is a popover, which opens without script, and holds the navbar's links too. */
export function Drawer({ links, children }: { links: ReactNode; children: ReactNode }): ReactElement {
  const { site, strings } = useScope();
  return (
    <nav id="gf.sidebar" className="sidebar" popover="auto" aria-label={strings['nav.sidebar']}>
      <div className="drawer-head">
        <span>{site.title}</span>
        <button
          type="button"
          className="icon-button with-icon i-close"
          popoverTarget="gf.sidebar"
          aria-label={strings['nav.closeMenu']}
        />
      </div>
      {links}
      {children}
    </nav>
  );
}

function NavbarLinks({ active }: { active?: number }): ReactElement | null {
  const links = useScope().site.navbar.flatMap((item, index) => {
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
}

export function drawerSlots(scope: Scope): [links: string, sidebar: string] {
  const { activeNavbarItem: active, sidebar, view } = scope.page;
  const links = shell(scope, `drawer links ${active}`, () => <NavbarLinks active={active} />);
  if (view.kind === 'reference') return [links, around(scope, <ReferenceNav view={view} />)];
  return [links, sidebar?.length ? sidebarHtml(scope, sidebar) : ''];
}
