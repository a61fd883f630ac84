import type { LocaleChoice, Notice, Page, VersionChoice } from '../../theme/model.ts';
import type { Linker } from '../content.ts';
import { createUrls, type Urls } from '../urls.ts';
import { activeItem } from './active-item.ts';
import type { Chrome } from './chrome.ts';
import type { EditionPlan } from './edition-plan.ts';
import { versionName } from './editions.ts';
import type { Neighbour, PagePlan } from './pages/plan.ts';

/** All of a page but its sidebar and its main text. */
export type Frame = Omit<Page, 'sidebar' | 'view'>;

/** A language's name for itself. */
function ownName(locale: string): string {
  const name = new Intl.DisplayNames([locale, 'en'], { type: 'language' }).of(locale) ?? locale;
  return name.replace(/^./u, (letter) => letter.toLocaleUpperCase(locale));
}

/** `editionPlans` are one locale's, and `home` is the route that its logo leads to. */
export function createFramer(
  editionPlans: EditionPlan[],
  home: string,
  allLocales: string[],
): (page: PagePlan, chrome: Chrome, linker: Linker) => Frame {
  const routesByIdentity = editionPlans.map(
    ({ pages }) => new Map(editionPlans.length > 1 ? pages.map((page) => [page.identity, page.route]) : []),
  );
  let locales: { locale: string; label: string; urls: Urls }[] | undefined;

  function localeChoices({ edition, route, kind }: PagePlan): LocaleChoice[] {
    locales ??= allLocales.map((locale) => ({
      locale,
      label: allLocales.length > 1 ? ownName(locale) : locale,
      urls: createUrls(edition.sources.config, locale),
    }));
    return locales.map(({ locale, label, urls }) => {
      const url = urls.page(kind === 'not-found' ? home : route);
      return {
        locale,
        label,
        url,
        current: locale === edition.locale,
        absoluteUrl: kind === 'not-found' ? undefined : urls.absolute(url),
      };
    });
  }

  function versionChoices(page: PagePlan): VersionChoice[] {
    return (editionPlans.length > 1 ? editionPlans : []).map(({ edition, start }, index) => ({
      name: versionName(edition),
      label: edition.version.name ?? edition.translate('Next'),
      url: edition.urls.page(routesByIdentity[index]?.get(page.identity) ?? start ?? home),
      current: edition === page.edition,
    }));
  }

  return (page, chrome, linker) => {
    const { edition, route, title, description, keywords, textLocale, headingAliases } = page;
    const { urls } = edition;
    const url = page.kind === 'not-found' ? urls.file(urls.localFile('404.html')) : urls.page(route);
    const link = (other: Neighbour | undefined): Page['next'] =>
      other && { label: other.label, url: urls.page(other.route) };
    const versions = versionChoices(page);
    const [latest, own] = [versions[1], versions.find((version) => version.current)];
    const banner: Notice[] =
      latest && own && own !== latest
        ? [{ type: edition.version.name ? 'old-version' : 'unreleased', version: own.label, latest }]
        : [];
    const imageUrl = page.image ? linker.resolve(page.image).url : chrome.imageUrl;
    return {
      url,
      canonicalUrl: page.kind === 'not-found' ? undefined : urls.absolute(url),
      title,
      description: description ?? chrome.view.tagline,
      keywords,
      imageUrl: (imageUrl?.startsWith('/') && urls.absolute(imageUrl)) || imageUrl,
      noindex: page.noindex,
      textLocale,
      locales: localeChoices(page),
      versions,
      headingAliases,
      ...activeItem(url, page.place?.sidebar.name, chrome.view),
      breadcrumbs: (page.place?.trail ?? []).map((node) => ({
        label: node.label,
        url: node.route && urls.page(node.route),
      })),
      previous: link(page.previous),
      next: link(page.next),
      notices: [...banner, ...(page.notices ?? [])],
      markdownUrl: page.markdown && !page.noindex ? urls.file(urls.twinFile(route)) : undefined,
      footer: page.footer ?? true,
    };
  };
}
