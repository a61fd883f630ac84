// What surrounds every page. All HTML here is the site's own, with its links resolved.

/** Every `url` in the model is ready for an attribute: encoded, with the base path, locale and version. */
export interface Link {
  label: string;
  url: string;
  external?: boolean;
}

export interface LinkLook {
  /** Plain words, which even a link that shows only an icon or HTML has. */
  label: string;
  html?: string;
  ariaLabel?: string;
  /** The URL of an image, which is drawn in the text's colour. */
  icon?: string;
  /** Whether the label is left out wherever an icon can stand alone. */
  iconOnly?: boolean;
  title?: string;
  className?: string;
  target?: string;
  rel?: string;
}

export interface NavbarLink extends Link, LinkLook {
  /** A link into the docs has a URL for each version, so that it can follow the reader's choice. */
  versionUrls?: Record<string, string>;
  /** The set of guides that has those versions, unless it is the default one. */
  set?: string;
  /** These say which pages are under the link: those of a sidebar, below a URL, or whose URL matches. */
  sidebar?: string;
  activeBasePath?: string;
  activeBaseRegex?: string;
  /** No page is under it. */
  neverCurrent?: boolean;
}

export interface HtmlItem {
  type: 'html';
  html: string;
  className?: string;
}

export type MenuItem = NavbarLink | HtmlItem;

export type NavbarItem = { position: 'left' | 'right'; className?: string } & (
  | ({ type: 'link' } & NavbarLink)
  | ({ type: 'dropdown'; items: MenuItem[] } & LinkLook)
  | HtmlItem
  | { type: 'search' }
  | { type: 'localeDropdown' }
  | { type: 'versionDropdown'; before?: MenuItem[]; after?: MenuItem[] }
);

export interface Logo {
  url: string;
  darkUrl?: string;
  alt: string;
  width?: number;
  height?: number;
  /** Whether the config gives the size. Otherwise the theme scales the image. */
  sized?: boolean;
  href?: string;
  className?: string;
}

export interface Footer {
  dark?: boolean;
  columns: { title?: string; className?: string; items: MenuItem[] }[];
  /** The links that are in no column. */
  row: MenuItem[];
  logo?: Logo;
  html?: string;
  copyright?: string;
}

export interface Announcement {
  html: string;
  /** The script that closes the bar, if it can be closed. */
  script?: string;
}

/** Where the answers to "Was this helpful?" go. */
export interface Feedback {
  analytics?: boolean;
  url?: string;
  event?: string;
}

export interface HeadTag {
  name: 'meta' | 'link' | 'script' | 'style' | 'noscript';
  attributes: Record<string, string>;
  content?: string;
}
