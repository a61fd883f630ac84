import type { LocaleChoice, Page } from '../../theme/model.ts';
import type { Linker } from '../content.ts';
import { createUrls, type Urls } from '../urls.ts';
import { activeItem } from './active-item.ts';
import type { Chrome } from './chrome.ts';
import type { Neighbour, PagePlan } from './pages/plan.ts';
import type { createVersioner } from './versions.ts';

/** All of a page but its sidebar and its main text. */
export type Frame = Omit<Page, 'sidebar' | 'view'>;

/** A language's name for itself. */
function ownName(locale: string): string {
  const name = new Intl.DisplayNames([locale, 'en'], { type: 'language' }).of(locale) ?? locale;
  return name.replace(/^./u, (letter) => letter.toLocaleUpperCase(locale));
}

/** Frames one locale's pages. `home` is the route that its not-found page leads to in other locales. */
export function createFramer(
  versionOf: ReturnType<typeof createVersioner>,
  home: string,
  allLocales: string[],
): (page: PagePlan, chrome: Chrome, linker: Linker) => Frame {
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

  return (page, chrome, linker) => {
    const { edition, route, title, description, keywords, textLocale, headingAliases } = page;
    const { urls } = edition;
    const url = page.kind === 'not-found' ? urls.file(urls.localFile('404.html')) : urls.page(route);
    const link = (other: Neighbour | undefined): Page['next'] =>
      other && { label: other.label, url: urls.page(other.route) };
    const { versions, notices } = versionOf(page);
    const imageUrl = page.image ? linker.resolve(page.image).url : chrome.imageUrl;
    return {
      url,
      canonicalUrl: page.kind === 'not-found' ? undefined : urls.absolute(url),
      title,
      description: description ?? chrome.view.tagline,
      keywords,
      imageUrl: (imageUrl?.startsWith('/') && urls.absolute(imageUrl)) || imageUrl,
      noindex: page.noindex || (edition.version.noIndex && !page.unversioned) || undefined,
      textLocale,
      locales: localeChoices(page),
      versions,
      headingAliases,
      ...activeItem(url, page.place?.sidebar.name, chrome.view),
      breadcrumbs: (page.place?.trail ?? page.trail ?? []).map((node) => ({
        label: node.label,
        url: node.route && urls.page(node.route),
      })),
      previous: link(page.previous),
      next: link(page.next),
      notices: [...notices, ...(page.notices ?? [])],
      markdownUrl: page.markdown && !page.noindex ? urls.file(urls.twinFile(route)) : undefined,
      feeds: page.feeds?.map(({ path, ...feed }) => ({ ...feed, url: linker.url(path) })),
      footer: page.footer ?? true,
    };
  };
}
