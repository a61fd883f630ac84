import type { Feedback, SiteView } from '../../theme/model.ts';
import { pickStrings, type Strings } from '../../theme/strings/index.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { joinRoute } from '../urls.ts';
import { planAnnouncement } from './announcement.ts';
import { type ChromeLinks, createChromeLinks } from './chrome-links.ts';
import type { EditionPlan } from './edition-plan.ts';
import type { Edition } from './editions.ts';
import { planFooter } from './footer.ts';
import { planHeadTags } from './head-tags.ts';
import type { LinkSite } from './links/resolve.ts';
import { planNavbar } from './navbar.ts';
import { navbarScript } from './navbar-hiding.ts';
import { optionalStyles } from './optional-styles.ts';
import { downloadFolder } from './version-routes.ts';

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
}

export function searchFolder({ edition: { urls, version } }: EditionPlan): string {
  return urls.localFile(joinRoute('search-index', version.isLatest ? '' : downloadFolder(version), '/'));
}

/** The question is asked only if the answer has somewhere to go. `dev` shows it, and sends nothing. */
function planFeedback({ sources: { config, dev } }: Edition): Feedback | undefined {
  const { analytics, url, event } = config.feedback ?? {};
  if (!(url || event || (analytics && config.analytics?.url))) return undefined;
  return dev ? { event } : { analytics, url, event };
}

export function planChrome(
  editionPlan: EditionPlan,
  { editionPlans, home }: { editionPlans: EditionPlan[]; home: string },
  site: LinkSite,
  theme: ThemeAssets,
  diagnostics: Diagnostic[],
): Chrome {
  const { edition } = editionPlan;
  const { sources, urls, translate, locale } = edition;
  const { config } = sources;
  const icons = new Set<string>();
  const linksOf = (setting: string): ChromeLinks => createChromeLinks([setting], { site, edition, icons }, diagnostics);
  // News is today's in every version, so a snapshot's frozen variables must not reach it.
  const today = { ...edition, translate: edition.translateSite };
  const newsLinks = createChromeLinks(['announcementBar'], { site, edition: today, icons }, diagnostics);
  const image = (setting: 'favicon' | 'image'): string | undefined =>
    config[setting] && linksOf(setting).check('image', config[setting]).url;
  const { analytics } = config;
  const view: SiteView = {
    title: translate(config.title),
    tagline: config.tagline && translate(config.tagline),
    locale,
    baseUrl: urls.file(''),
    homeUrl: urls.page(home),
    strings: sources.stringsOf(locale),
    favicon: image('favicon'),
    logo: linksOf('navbar').logo(config.navbar.logo),
    navbarTitle: config.navbar.title && translate(config.navbar.title),
    navbar: planNavbar(editionPlan, editionPlans, linksOf('navbar'), diagnostics),
    footer: planFooter(edition, linksOf('footer')),
    announcement: planAnnouncement(edition, newsLinks, site.assets),
    feedback: planFeedback(edition),
    headTags: [...navbarScript(edition, site.assets), ...planHeadTags(edition, linksOf, site.assets)],
    analytics: analytics?.url && !sources.dev ? { url: analytics.url, siteId: analytics.siteId } : undefined,
    searchUrl: config.search ? urls.file(searchFolder(editionPlan)) : undefined,
    datasets: sources.datasetsOf(locale),
    styles: theme.styles.map(urls.file),
    earlyScript: urls.file(theme.earlyScript),
    scripts: theme.scripts.map(urls.file),
  };
  const optional = optionalStyles(config, view, icons, site);
  // First, so that the site's own CSS can override it.
  if (optional) view.styles.unshift(urls.file(site.assets.generate('optional', '.css', optional)));
  const strings = { ...theme.themeStrings(locale), ...view.strings };
  if (sources.versions.some(({ specs }) => Object.values(specs).some((spec) => spec.tryIt))) {
    const json = JSON.stringify(pickStrings(strings as Strings, 'try.'));
    view.tryItTextUrl = urls.file(site.assets.generate('try-it', '.json', json));
  }
  return { view, strings, imageUrl: image('image') };
}
