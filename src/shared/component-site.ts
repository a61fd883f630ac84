/** What a site's own React knows of the site. It is JSON, since a hydrated page takes it to the browser. */
export interface SiteData {
  locale: string;
  /** The site's root, with no locale: `/` or `/catalog/`. */
  baseUrl: string;
  /** This locale's root: `/catalog/ja/`. */
  localeUrl: string;
  trailingSlash?: boolean;
  /** The translations that have been asked for, by their original. */
  texts: Record<string, string>;
}

export interface ComponentSite extends SiteData {
  /** The URL of a page such as `/pricing` in this locale, or of a file in `static/` such as `/img/logo.svg`. */
  link(to: string): string;
  /** A text in this locale, from the labels of `ui.json`. */
  translate(text: string): string;
}

/** A path from the site's root gets the base URL, and a page's also the locale. Any other URL stays as it is. */
function link({ baseUrl, localeUrl, trailingSlash }: SiteData, to: string): string {
  const [, typed, rest = ''] = /^(\/(?![/\\])[^?#]*)(.*)$/s.exec(to) ?? [];
  if (typed === undefined) return to;
  const path = new URL(typed, 'file:').pathname.slice(1);
  if (/[^/]\.[a-z]\w*$/i.test(path)) return baseUrl + path + rest;
  return (
    localeUrl + (trailingSlash === undefined || !path ? path : path.replace(/\/?$/, trailingSlash ? '/' : '')) + rest
  );
}

export function withHelpers(data: SiteData): ComponentSite {
  return {
    ...data,
    link: (to) => link(data, to),
    translate: (text) => (Object.hasOwn(data.texts, text) ? (data.texts[text] ?? text) : text),
  };
}
