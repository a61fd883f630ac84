import type { ReactElement, ReactNode } from 'react';
import { MyDatasetsButton } from '../datasets/MyDatasetsButton.tsx';
import { Island } from '../islands/Island.tsx';
import type { NavbarItem } from '../model.ts';
import { cached } from '../rendering/cached.tsx';
import { classes } from '../rendering/classes.ts';
import { usePage, useScope, useStrings } from '../rendering/context.tsx';
import { type NavbarProps, Part } from '../rendering/Part.tsx';
import { SearchButton } from '../search/SearchButton.tsx';
import { Logo as SiteLogo } from './Logo.tsx';
import { Label, MenuItems, NavLink, OwnHtml } from './NavLink.tsx';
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

function SearchBox({ className }: { className?: string }): ReactElement {
  return (
    <div className={classes('navbar-search', className)}>
      <Search />
    </div>
  );
}

function Dropdown({ item, current }: { item: NavbarItem & { type: 'dropdown' }; current: boolean }): ReactElement {
  const { activeDropdownItem } = usePage();
  return (
    <details className={classes('menu wide-only', item.className)}>
      <summary aria-current={current || undefined} aria-label={item.ariaLabel} title={item.title}>
        <Label look={item} />
      </summary>
      <ul>
        <MenuItems items={item.items} current={current ? activeDropdownItem : undefined} />
      </ul>
    </details>
  );
}

function Item({ item, current }: { item: NavbarItem; current: boolean }): ReactElement {
  switch (item.type) {
    case 'link':
      return <NavLink link={item} current={current ? 'true' : undefined} />;
    case 'dropdown':
      return <Dropdown item={item} current={current} />;
    case 'html':
      return <OwnHtml item={item} />;
    case 'search':
      return <SearchBox className={item.className} />;
    default: {
      const menu = item.type === 'localeDropdown' ? <LocaleMenu /> : <VersionMenu />;
      return item.className ? <div className={item.className}>{menu}</div> : menu;
    }
  }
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
        {site.navbar.some(({ type }) => type === 'search') ? <div className="navbar-gap" /> : <SearchBox />}
        {side('right')}
      </nav>
      <MyDatasets />
      <ThemeSwitch />
    </header>
  );
}
