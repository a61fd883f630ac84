import type { ReactElement, ReactNode } from 'react';
import { MyDatasetsButton } from '../datasets/MyDatasetsButton.tsx';
import { Island } from '../islands/Island.tsx';
import type { NavbarItem } from '../model.ts';
import { cached } from '../rendering/cached.tsx';
import { usePage, useScope, useStrings } from '../rendering/context.tsx';
import { type NavbarProps, Part } from '../rendering/Part.tsx';
import { SearchButton } from '../search/SearchButton.tsx';
import { Logo as SiteLogo } from './Logo.tsx';
import { NavLink } from './NavLink.tsx';
import { VersionMenu } from './VersionMenu.tsx';
import './menu.css';
import './navbar.css';

function MenuButton(): ReactElement {
  return (
    <button
      type="button"
      className="drawer-button icon-button with-icon i-menu"
      popoverTarget="gf.sidebar"
      aria-label={useStrings()['nav.openMenu']}
    />
  );
}

function LocaleMenu(): ReactNode {
  const strings = useStrings();
  const locales = usePage().locales.map(({ locale, label, url, current }) => ({ locale, label, url, current }));
  return locales.length > 1 && <Island name="LocaleMenu" props={{ label: strings['nav.language'], locales }} />;
}

const Logo = (): ReactElement => <Part name="Logo" Default={SiteLogo} />;
const Search = cached(SearchButton);
const MyDatasets = cached(MyDatasetsButton);
const ThemeSwitch = cached(() => <Island name="ThemeSwitch" props={{ label: useStrings()['nav.darkMode'] }} />);

/** What a site may build its own navbar from. */
export const controls: NavbarProps['controls'] = {
  MenuButton,
  Logo,
  Search,
  VersionMenu,
  LocaleMenu,
  MyDatasets,
  ThemeSwitch,
};

function Item({ item, current }: { item: NavbarItem; current: boolean }): ReactElement {
  if (item.type === 'localeDropdown') return <LocaleMenu />;
  if (item.type === 'versionDropdown') return <VersionMenu />;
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

export function Navbar(): ReactElement {
  const { site, strings } = useScope();
  const active = usePage().activeNavbarItem;
  const side = (position: NavbarItem['position']): ReactNode =>
    site.navbar.map(
      (item, index) => item.position === position && <Item key={index} item={item} current={index === active} />,
    );
  return (
    <header className="navbar">
      <MenuButton />
      <Logo />
      <nav aria-label={strings['nav.main']}>
        {side('left')}
        <div className="navbar-search">
          <Search />
        </div>
        {side('right')}
      </nav>
      <MyDatasets />
      <ThemeSwitch />
    </header>
  );
}
