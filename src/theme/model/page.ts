import type { ApiEmbedView, ReferenceView } from './api.ts';
import type { BlogView, Byline } from './blog.ts';
import type { ChangelogView } from './changelog.ts';
import type { Announcement, Feedback, Footer, HeadTag, Link, Logo, NavbarItem } from './chrome.ts';
import type { DatasetEmbedView } from './datasets.ts';
import type { ComponentSite, Heading, Json, ProseNode, RichText } from './prose.ts';
import type { RenderedPage } from './react-page.ts';

export interface Dataset {
  name: string;
  description: string;
  variants: string[];
}

/** What all pages of one edition (a locale and a version) share. */
export interface SiteView {
  title: string;
  tagline?: string;
  locale: string;
  /** The site's root, with no locale: `/` or `/catalog/`. */
  baseUrl: string;
  homeUrl: string;
  /** The site's own interface text for this locale, by the theme's keys. */
  strings: Record<string, string>;
  favicon?: string;
  logo?: Logo;
  /** The name beside the logo, if it is not `title`. It may be empty. */
  navbarTitle?: string;
  navbar: NavbarItem[];
  footer?: Footer;
  announcement?: Announcement;
  feedback?: Feedback;
  headTags: HeadTag[];
  /** Absent when nothing may be sent. */
  analytics?: { url: string; siteId: number };
  /** The folder of this edition's search index, with a final slash. Absent when search is off. */
  searchUrl?: string;
  /** The text of the Try it panel, as JSON. It is a file, since every operation's page would repeat it. */
  tryItTextUrl?: string;
  datasets: Dataset[];
  styles: string[];
  /** The script that runs before the first paint. */
  earlyScript: string;
  /** Modules. Their names hold a content hash, so a page that names others is from another deployment. */
  scripts: string[];
}

export type SidebarItem = { className?: string } & (
  | ({ type: 'link'; current?: boolean } & Link)
  | {
      type: 'category';
      label: string;
      url?: string;
      current?: boolean;
      collapsible: boolean;
      open: boolean;
      items: SidebarItem[];
    }
  | { type: 'html'; html: string }
  /** Stands for `count` entries of a very large sidebar, and links to the full index. */
  | { type: 'more'; url: string; count: number }
);

export interface Card extends Link {
  id?: string;
  kind: 'page' | 'category' | 'link';
  description?: string;
  /** A category's number of items. */
  count?: number;
}

export type EmbedView = { type: 'cards'; cards: Card[] } | ApiEmbedView | DatasetEmbedView | ChangelogView;

export interface GuideView {
  kind: 'guide';
  /** Without one, it has a reading column and a contents list. Only a React page is `full`. */
  layout?: 'wide' | 'full';
  /** Of a post. */
  byline?: Byline;
  /** Of a React page. `head` is HTML for the document's head, and `hasMain` says that it has its own `<main>`. */
  react?: { className?: string; head: string; hasMain: boolean };
  /** The H1, or none when it is hidden or the text has its own. Its links index `text.targets`. */
  heading?: ProseNode[];
  text: RichText;
  embeds: EmbedView[];
  /** The contents list: only the heading levels that the page asks for. */
  contents: Heading[];
  tags: Link[];
  /** `date` is YYYY-MM-DD, and `label` is that date as the locale writes it. */
  lastUpdated?: { date?: string; label?: string; author?: string };
  editUrl?: string;
}

/** A generated category page, or the page of a tag. */
export interface CategoryView {
  kind: 'category';
  description?: string;
  cards: Card[];
}

/** The whole of a sidebar that is too large for each page to hold. Its title is the theme's. */
export interface IndexView {
  kind: 'index';
  items: SidebarItem[];
}

export type View = GuideView | BlogView | CategoryView | IndexView | ReferenceView | { kind: 'not-found' };

export type Notice =
  | { type: 'untranslated' }
  | { type: 'stale'; originalUrl: string }
  | { type: 'unlisted' }
  | { type: 'draft' }
  /** In `dev`, whom the page is for. */
  | { type: 'audience'; text: string }
  | { type: 'old-version' | 'unreleased'; version: string; latest?: VersionChoice }
  /** On a reference that is also used by these versions, which have none of their own. */
  | { type: 'shared-reference'; versions: string[] }
  /** Hidden, unless the reader chose this version on a page that it lacks. */
  | { type: 'absent'; version: string };

export interface LocaleChoice extends Link {
  locale: string;
  current: boolean;
  /** For `hreflang`. Absent when the site has no `url`. */
  absoluteUrl?: string;
}

export interface VersionChoice extends Link {
  name: string;
  /** Its set of guides, unless that is the default one. */
  set?: string;
  current: boolean;
  /** Whether that version has this page, lacks it, or shares it with others. The last two lead to its first page. */
  page: 'same' | 'absent' | 'shared';
}

export interface Page {
  url: string;
  /** Absent on the not-found page, and when the site has no `url`. */
  canonicalUrl?: string;
  /** Without the site's title. Empty on the not-found and index pages, which the theme names. */
  title: string;
  description?: string;
  keywords?: string[];
  imageUrl?: string;
  noindex?: boolean;
  /** The language of the main text, when it is not the site's locale. */
  textLocale?: string;
  /** This page in each locale, the default first. One entry on a site with one locale. */
  locales: LocaleChoice[];
  /** This page in each version, or that version's first page. Empty on a site without versions. */
  versions: VersionChoice[];
  /**
   * A translation's headings have their own ids. This maps the default locale's ids to them, so that a link to an
   * original heading lands, and the language menu can keep the section.
   */
  headingAliases?: Record<string, string>;
  /** The index in `navbar` of the item that this page is under. */
  activeNavbarItem?: number;
  /** If that item is a dropdown, the index of the link in it. */
  activeDropdownItem?: number;
  sidebar?: SidebarItem[];
  /** From the top category down to the page itself. */
  breadcrumbs: { label: string; url?: string }[];
  previous?: Link;
  next?: Link;
  notices: Notice[];
  /** The page's Markdown twin. */
  markdownUrl?: string;
  /** `type` is a media type. */
  feeds?: { type: string; title: string; url: string }[];
  footer: boolean;
  view: View;
}

/** Renders the pages of one build, and holds the HTML that they share. */
export interface Renderer {
  /** A whole HTML document. */
  renderPage(page: Page, site: SiteView): string;
  /** A page that sends the reader to `url` and keeps the fragment. */
  renderRedirect(url: string, site: SiteView): string;
  /** One of the site's components or islands, with the text `children` wherever it places them. */
  renderComponent(name: string, props: Record<string, Json>, children: string | undefined, site: ComponentSite): string;
  /** A React file of `pages/`, without the site's frame. A `hydrated` one is an island. It may throw. */
  renderReactPage(file: string, site: ComponentSite, hydrated: boolean): RenderedPage;
}

/** What `src/theme/server.tsx` exports. */
export interface Theme {
  createRenderer(): Renderer;
  /** The default export of each of the site's own files, by its name. */
  custom: Record<'parts' | 'components' | 'islands', Record<string, unknown>>;
  /** The theme's own text in a locale, with English for what it lacks. */
  themeStrings(locale: string): Record<string, string>;
  /** A style sheet that sets the primary colours (each `#rrggbb`) and the text tints derived from them. */
  colorStyles(colors: { light: string; dark: string }): string;
}
