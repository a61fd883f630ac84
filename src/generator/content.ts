import type { Heading, Target } from '../theme/model.ts';
import type { Reference, TextSection } from './markdown/document.ts';

export interface SearchSection extends TextSection {
  /** A guide's section when absent. */
  kind?: 'operation' | 'parameter' | 'field' | 'schema' | 'response';
  /** Shown beside the title: an operation's method and path, or the schema that has a field. */
  context?: string;
}

/** A guide's text comes from the cache, as `prepareSearch` left it. */
export type SearchText = string | SearchSection[];

/** A file that comes with a page, such as a spec to download. `path` is relative to the edition's root. */
export interface Download {
  path: string;
  /** Its URLs are absolute where the site has a `url`, and `strings` is the theme's text in the page's locale. */
  content(linker: Linker, strings: Record<string, string>): string;
  /** A feed goes on past a snapshot, so it has no copy under the version's name. */
  isFeed?: boolean;
  /** Whether it is the Try-it data of an operation that signs in, and so needs the site's OAuth callback page. */
  signsIn?: boolean;
}

/** The site's URL rules, as one page sees them. Both are pure and cheap. */
export interface Linker {
  resolve(reference: Pick<Reference, 'kind' | 'url' | 'file'>): Target;
  /** The URL of a route (`/api/reference`) or of a download (`/api/reference/openapi.json`) in this edition. */
  url(route: string, fragment?: string): string;
  /** The linker of another page of this locale, for showing that page's text here. */
  from(route: string): Linker;
  /** The listed guides of this edition that embed a schema. A page that uses them must have them in its key. */
  embeddingGuides(): EmbeddingGuide[];
}

export interface EmbeddingGuide {
  route: string;
  /** The ids of its schemas and their fields. */
  anchors: string[];
  /** The specs that its embeds name. A site with one spec need name none. */
  specIds: (string | undefined)[];
}

/**
 * A page or an embed that is made from a spec. `anchors` and `references` feed the link check on every build; the
 * functions run only when their output is stale.
 */
export interface Content<View> {
  /** Every id that `view` will put in the HTML. */
  anchors: string[];
  references: Reference[];
  downloads: Download[];
  /** An embed's entries in its guide's contents list. */
  headings?: Heading[];
  /** The feeds among `downloads` that its page's head names. `type` is a media type. */
  feeds?: { type: string; title: string; path: string }[];
  search(): SearchSection[];
  view(linker: Linker): View;
  /** `strings` is the theme's text in the page's locale. */
  markdown(linker: Linker, strings: Record<string, string>): string;
}
