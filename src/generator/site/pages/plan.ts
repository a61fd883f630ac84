import type { Notice, Page, SidebarItem, View } from '../../../theme/model.ts';
import type { Download, Linker, SearchText } from '../../content.ts';
import type { Location } from '../../diagnostics.ts';
import type { GuideParts } from '../../load/guide-view.ts';
import type { VersionFiles } from '../../load/scan.ts';
import type { StoredPage } from '../../load/stored-pages.ts';
import type { ViewJob } from '../../load/thread-pages.ts';
import type { Reference } from '../../markdown/document.ts';
import type { Thread } from '../../tasks/pool.ts';
import type { Edition } from '../editions.ts';
import type { Guide } from '../guides.ts';
import type { Place } from '../sidebars/places.ts';

export interface Neighbour {
  label: string;
  route: string;
}

/** A page before its links are resolved. All that is costly is a function, run only for output that is stale. */
export interface PagePlan
  extends Pick<Page, 'title' | 'description' | 'keywords' | 'noindex' | 'textLocale' | 'headingAliases'>,
    Pick<StoredPage, 'home'> {
  edition: Edition;
  route: string;
  /** Other routes that redirect to it, where nothing else has them. */
  aliases?: string[];
  /** Where this page of the latest snapshot will be once there is a later one. It redirects here until then. */
  lastingRoute?: string;
  /** It is outside every version, whichever edition frames it. */
  unversioned?: boolean;
  /** For a reference: the version whose spec it shows. */
  specsFrom?: VersionFiles;
  /** The same for this page in every version. */
  identity: string;
  source: Location;
  kind: 'guide' | 'blog' | 'category' | 'index' | 'reference' | 'not-found';
  guide?: Guide;
  image?: Reference;
  notices?: Notice[];
  footer?: boolean;
  /** Keeps an indexable page out of the sitemap. */
  sitemap?: boolean;
  /** YYYY-MM-DD. */
  lastModified?: string;
  place?: Place;
  /** The breadcrumbs and the sidebar of a page that has no `place`. */
  trail?: Neighbour[];
  sidebar?(linker: Linker): SidebarItem[];
  /** The feeds that its head names. `type` is a media type. */
  feeds?: { type: string; title: string; path: string }[];
  previous?: Neighbour;
  next?: Neighbour;
  anchors: string[];
  references: Reference[];
  downloads?: Download[];
  /** Covers all that the functions below use, except what `references` resolve to. */
  key(linker: Linker): unknown;
  view(linker: Linker): View;
  /** What another thread makes the view from, where that is less to send. */
  viewJob?(linker: Linker, thread: Thread): GuideParts | ViewJob;
  /** The Markdown twin, below its title. `strings` is the theme's text in the page's locale. */
  markdown?(linker: Linker, strings: Record<string, string>): string;
  search?(): SearchText[];
}
