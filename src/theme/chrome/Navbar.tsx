import type { ReactElement } from 'react';
import { MyDatasetsButton } from '../datasets/MyDatasetsButton.tsx';
import { Island } from '../islands/Island.tsx';
import type { NavbarItem } from '../model.ts';
import { type Scope, useScope } from '../rendering/context.tsx';
import { isReplaced, Part } from '../rendering/Part.tsx';
import { Pause } from '../rendering/pause.tsx';
import { around, shell, slot } from '../rendering/shell.ts';
import { SearchButton } from '../search/SearchButton.tsx';
import { Logo } from './Logo.tsx';
import { NavLink } from './NavLink.tsx';
import { VersionMenu } from './VersionMenu.tsx';
import './menu.css';
import './navbar.css';

function Item({ item, current }: { item: NavbarItem; current: boolean }): ReactElement | string {
  if (item.type === 'localeDropdown') return slot(0);
  if (item.type === 'versionDropdown') return slot(1);
  if (item.type === 'link') return <NavLink link={item} current={current ? 'true' : undefined} />;
  return (
    <details className="menu wide-only">
      <summary>{item.label}</summary>
      <ul>
        {item.items.map((link, index) => (
          <li key={index}>
            <NavLink link={link} />
          </li>
        ))}
      </ul>
    </details>
  );
}

function Navbar({ active }: { active?: number }): ReactElement {
  const { site, strings } = useScope();
  const side = (position: NavbarItem['position']): (ReactElement | false)[] =>
    site.navbar.map(
      (item, index) => item.position === position && <Item key={index} item={item} current={index === active} />,
    );
  return (
    <header className="navbar">
      <button
        type="button"
        className="drawer-button icon-button with-icon i-menu"
        popoverTarget="gf.sidebar"
        aria-label={strings['nav.openMenu']}
      />
      {slot(2)}
      <Pause />
      <nav aria-label={strings['nav.main']}>
        {side('left')}
        <div className="navbar-search">
          <SearchButton />
        </div>
        <Pause />
        {side('right')}
      </nav>
      <MyDatasetsButton />
      <Island name="ThemeSwitch" props={{ label: strings['nav.darkMode'] }} />
    </header>
  );
}

export function navbarHtml(scope: Scope): string {
  const { page, strings } = scope;
  const locales = page.locales.map(({ locale, label, url, current }) => ({ locale, label, url, current }));
  const logo = () => <Part name="Logo" Default={Logo} />;
  return shell(scope, `navbar ${page.activeNavbarItem}`, () => <Navbar active={page.activeNavbarItem} />, [
    locales.length > 1
      ? around(scope, <Island name="LocaleMenu" props={{ label: strings['nav.language'], locales }} />)
      : '',
    page.versions.length > 1 ? around(scope, <VersionMenu />) : '',
    isReplaced('Logo') ? around(scope, logo()) : shell(scope, 'logo', logo),
  ]);
}
