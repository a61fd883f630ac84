/** What a React page says of itself, through `<PageMeta>`. */
export interface PageSettings {
  /** By default, the text of its first `h1`. */
  title?: string;
  description?: string;
  keywords?: string | string[];
  /** The Open Graph image. */
  image?: string;
  /** Keeps the page out of search, the sitemap and search engines. */
  noindex?: boolean;
  /** `false` leaves out the site's footer. */
  footer?: boolean;
  /** `wide` has margins and the styles of prose. `full` has neither. */
  layout?: 'wide' | 'full';
  /** For the element around the page. */
  className?: string;
}

export interface RenderedPage {
  html: string;
  /** The tags that belong in the document's head. */
  head: string;
  settings: PageSettings;
}
