import type { Footer, Link, SiteView, Target } from '../../theme/model.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { fillVariables } from '../variables.ts';
import type { EditionPlan } from './edition-plan.ts';
import { checkReference } from './links/linker.ts';
import type { LinkSite } from './links/resolve.ts';
import { type LinkSetting, planNavbar } from './navbar.ts';

/** The theme's text, and the output paths of the files that every page loads. */
export interface ThemeAssets {
  themeStrings(locale: string): Record<string, string>;
  styles: string[];
  earlyScript: string;
  scripts: string[];
}

/** What surrounds every page of an edition. */
export interface Chrome {
  view: SiteView;
  /** The theme's text, with the site's own in place. */
  strings: Record<string, string>;
  /** The default Open Graph image. */
  imageUrl?: string;
  /** For each navbar item, the sidebar that it opens. */
  navbarSidebars: (string | undefined)[];
}

export const searchFolder = ({ edition }: EditionPlan): string =>
  edition.urls.localFile(`search-index/${edition.segment && `${edition.segment}/`}`);

export function planChrome(
  editionPlan: EditionPlan,
  { editionPlans, home }: { editionPlans: EditionPlan[]; home: string },
  site: LinkSite,
  theme: ThemeAssets,
  diagnostics: Diagnostic[],
): Chrome {
  const { edition } = editionPlan;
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

  const navbar = planNavbar(editionPlan, editionPlans, (link) => linkOf(link, 'navbar'), diagnostics);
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
    searchUrl: config.search ? urls.file(searchFolder(editionPlan)) : undefined,
    datasets: sources.datasetsOf(locale),
    styles: theme.styles.map(urls.file),
    earlyScript: urls.file(theme.earlyScript),
    scripts: theme.scripts.map(urls.file),
  };
  const navbarSidebars = navbar.map(({ sidebar }) => sidebar);
  const strings = { ...theme.themeStrings(locale), ...view.strings };
  return { view, strings, imageUrl: image(config.image, 'image')?.url, navbarSidebars };
}
