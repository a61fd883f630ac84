import type { Footer, Link, NavbarItem, SiteView, Target } from '../../theme/model.ts';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import type { LoadedTheme } from '../render/theme.ts';
import { fillVariables } from '../variables.ts';
import { checkReference } from './links/linker.ts';
import type { LinkSite } from './links/resolve.ts';
import { firstRoute } from './sidebars/places.ts';
import type { Volume } from './volume.ts';

type ItemSetting = NonNullable<Config['navbar']['items']>[number];
type LinkSetting = { label: string; to?: string; href?: string };

/** What surrounds every page of an edition. */
export interface Chrome {
  view: SiteView;
  /** The default Open Graph image. */
  imageUrl?: string;
  /** For each navbar item, the sidebar that it opens. */
  navbarSidebars: (string | undefined)[];
}

export const searchFolder = ({ edition }: Volume): string =>
  edition.urls.localFile(`assets/search/${edition.segment && `${edition.segment}/`}`);

/** With no `navbar.items`, each sidebar and each reference gets one. Menus are added wherever there is a choice. */
function itemSettings({ edition, sidebars }: Volume): ItemSetting[] {
  const { config, shelves, referencesOf } = edition.sources;
  const items: ItemSetting[] = config.navbar.items ?? [
    ...sidebars
      .filter((sidebar) => firstRoute(sidebar.nodes))
      .map(({ name }): ItemSetting => ({ type: 'docSidebar', sidebarId: name, label: labelOfSidebar(name) })),
    ...referencesOf(config.locales[0] ?? edition.locale).map(({ settings, pages }) => ({
      to: settings.route,
      label: settings.title ?? pages[0]?.title ?? 'API',
    })),
  ];
  const choices = { docsVersionDropdown: shelves.length, localeDropdown: config.locales.length };
  const menus = (['docsVersionDropdown', 'localeDropdown'] as const).filter(
    (type) => !items.some((item) => item.type === type),
  );
  const all = [...items, ...menus.map((type): ItemSetting => ({ type, position: 'right' }))];
  return all.filter(({ type }) => (type !== 'docsVersionDropdown' && type !== 'localeDropdown') || choices[type] > 1);
}

/** `apiSidebar` is "API", and `dataFeed` is "Data feed". */
function labelOfSidebar(name: string): string {
  const words = name
    .replace(/(?<=.)[-_ ]?sidebar$/i, '')
    .replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[-_]/g, ' ');
  return words.replace(/^./, (letter) => letter.toUpperCase()).replace(/\bapi\b/gi, 'API');
}

export function planChrome(
  volume: Volume,
  home: string,
  site: LinkSite,
  theme: LoadedTheme,
  diagnostics: Diagnostic[],
): Chrome {
  const { edition, sidebars, find } = volume;
  const { sources, urls, translate, locale } = edition;
  const { config, locate } = sources;
  const check = (kind: 'link' | 'image', typed: string, setting: PropertyKey[]): Target => {
    const url = fillVariables(typed, config.variables);
    // Docusaurus reads a path here from the root, with or without its slash.
    const rooted = /^([a-z][a-z\d+.-]*:|\/|@site\/|#)/i.test(url) ? url : `/${url}`;
    return checkReference({ kind, url: rooted, ...locate(setting, typed) }, { site, edition }, diagnostics);
  };
  const image = (url: string | undefined, ...setting: string[]): Target | undefined =>
    url === undefined ? undefined : check('image', url, setting);
  const linkOf = ({ label, to, href }: LinkSetting, setting: string): Link[] => {
    const { url, kind } = check('link', to ?? href ?? '', [setting]);
    return url === undefined ? [] : [{ label: translate(label), url, external: kind !== 'page' || undefined }];
  };

  function routeOf(item: ItemSetting & { type: 'doc' | 'docSidebar' }): string | undefined {
    // An old version may lack what today's navbar names.
    const frozen = edition.shelf.name !== undefined;
    if (item.type === 'doc') {
      if (frozen && !volume.guides.some((guide) => guide.id === item.docId)) return undefined;
      return find(item.docId, locate(['navbar'], item.docId))?.route;
    }
    const sidebar = sidebars.find(({ name }) => name === item.sidebarId);
    if (sidebar || frozen) return sidebar && firstRoute(sidebar.nodes);
    const names = sidebars.map(({ name }) => name);
    const remedy = suggest(item.sidebarId, names, `The sidebars are ${names.join(', ')}.`);
    diagnostics.push(
      error('unknown-id', locate(['navbar'], item.sidebarId), `No sidebar is named "${item.sidebarId}".`, remedy),
    );
    return undefined;
  }

  function navbarItem(item: ItemSetting): NavbarItem[] {
    const position = item.position ?? 'left';
    if (!('label' in item))
      return [
        { type: item.type === 'localeDropdown' ? item.type : 'versionDropdown', position: item.position ?? 'right' },
      ];
    if (item.type === 'dropdown')
      return [
        {
          type: 'dropdown',
          position,
          label: translate(item.label),
          items: item.items.flatMap((link) => linkOf(link, 'navbar')),
        },
      ];
    if (item.type !== 'doc' && item.type !== 'docSidebar')
      return linkOf(item, 'navbar').map((link) => ({ type: 'link', position, ...link }));
    const route = routeOf(item);
    return route ? [{ type: 'link', position, label: translate(item.label), url: urls.page(route) }] : [];
  }

  const navbar = itemSettings(volume).flatMap((setting) => navbarItem(setting).map((item) => ({ item, setting })));
  const footer: Footer | undefined = config.footer && {
    columns: config.footer.links.map(({ title, items }) => ({
      title: title && translate(title),
      items: items.flatMap((link) => linkOf(link, 'footer')),
    })),
    copyright: config.footer.copyright && translate(config.footer.copyright),
  };
  const logo = image(config.navbar.logo?.src, 'navbar', 'logo');
  const darkUrl = image(config.navbar.logo?.srcDark, 'navbar', 'logo')?.url;
  const alt = config.navbar.logo?.alt;
  const { analytics } = config;
  const view: SiteView = {
    title: translate(config.title),
    tagline: config.tagline && translate(config.tagline),
    locale,
    baseUrl: urls.file(''),
    homeUrl: urls.page(home),
    strings: sources.stringsOf(locale),
    favicon: image(config.favicon, 'favicon')?.url,
    logo:
      logo?.url === undefined
        ? undefined
        : { url: logo.url, darkUrl, alt: alt ? translate(alt) : '', width: logo.width, height: logo.height },
    navbar: navbar.map(({ item }) => item),
    footer,
    analytics: analytics?.url && !sources.dev ? { url: analytics.url, siteId: analytics.siteId } : undefined,
    searchUrl: config.search ? urls.file(searchFolder(volume)) : undefined,
    datasets: sources.datasetsOf(locale),
    styles: theme.styles.map(urls.file),
    scripts: theme.scripts.map(urls.file),
  };
  const navbarSidebars = navbar.map(({ setting }) => (setting.type === 'docSidebar' ? setting.sidebarId : undefined));
  return { view, imageUrl: image(config.image, 'image')?.url, navbarSidebars };
}
