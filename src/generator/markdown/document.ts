import type { Root } from 'hast';
import type { PluggableList } from 'unified';
import type { Heading, ProseNode } from '../../theme/model.ts';
import type { Diagnostic, Location } from '../diagnostics.ts';
import type { Viewer } from '../gate/marks.ts';
import type { FrozenFolders } from '../sources/frozen-paths.ts';
import type { ReadFile } from '../sources/read.ts';
import type { Pipeline } from './pipeline.ts';

/** The known keys, type-checked. Text values are as typed: `title: 2.10` is "2.10". */
export interface FrontMatter {
  id?: string;
  slug?: string;
  parse_number_prefixes?: boolean;
  title?: string;
  description?: string;
  keywords?: string[];
  image?: string;
  /** Only `wide` has a meaning. Files from other tools have other values. */
  layout?: string;
  hide_title?: boolean;
  hide_table_of_contents?: boolean;
  toc_min_heading_level?: number;
  toc_max_heading_level?: number;
  sidebar_label?: string;
  sidebar_position?: number;
  sidebar_class_name?: string;
  displayed_sidebar?: string | null;
  pagination_label?: string;
  pagination_prev?: string | null;
  pagination_next?: string | null;
  tags?: (string | { label: string; permalink: string })[];
  custom_edit_url?: string | null;
  /** `date` is normalised to YYYY-MM-DD. */
  last_update?: { author?: string; date?: string };
  draft?: boolean;
  unlisted?: boolean;
  /** Only these audiences may see the page. */
  audience?: string[];
  /** In a translation: the fingerprint of the text that it was made from. */
  source_hash?: string;
}

/** A URL as its author typed it, with site variables filled in. `file` may be a partial or a spec. */
export interface Reference extends Location {
  kind: 'link' | 'image';
  url: string;
}

/** Something that assembly fills in: `::schema{spec=a name=B}`, `<ApiSchema>`, `<DocCardList>` (named `cards`). */
export interface Embed extends Location {
  name: string;
  attributes: Record<string, string>;
}

/** A JSON block that names a schema: ```json schema=spec/Name. The line is that of the fence. */
export interface JsonSample extends Location {
  schema: string;
  json: string;
}

/** The plain text under one heading. The text before the first heading has an empty anchor and title. */
export interface TextSection {
  anchor: string;
  title: string;
  text: string;
}

/** Plain Markdown, with holes for the URL of `references[n]`, the Markdown of `embeds[n]` and the theme's text. */
export type TwinPart = string | { reference: number } | { embed: number } | { string: string };

/** Where a block for another audience stood: `from` one paragraph `to` the next, `of` so many in the file `name`. */
export interface HiddenBlock {
  name: string;
  from: number;
  to: number;
  of: number;
}

/** What assembly needs to know of a guide. It is read on every build, so it stays small. */
export interface Outline {
  frontMatter: FrontMatter;
  /** The line of each front-matter key. */
  keyLines: Record<string, number>;
  /** The plain text of an H1 at the top or in a hero. The first is taken out of `body`, and `titleNodes` holds its markup. */
  heading?: string;
  /** The first line of text, with markup removed. */
  summary: string;
  /** Every id and `<a name>` in the body. */
  anchors: string[];
  /** The ids of the headings below H1, in order, each with its level: `[2, 'side-a']`. */
  headingIds: [number, string][];
  references: Reference[];
  embeds: Embed[];
  samples: JsonSample[];
  /** Whether it has a part of a landing page, whose styles only the sites that use one have. */
  hasLanding?: true;
  /** The blocks that were left out for this viewer. A translation must leave out the same. */
  hidden?: HiddenBlock[];
}

/** What only rendering needs. */
export interface Body {
  titleNodes?: ProseNode[];
  /** Whether `nodes` has an H1 further down, in which case none is added. */
  hasH1: boolean;
  nodes: ProseNode[];
  /** How many of `nodes` come before the mark that ends a post's excerpt, if there is one. */
  excerptLength?: number;
  headings: Heading[];
  twin: TwinPart[];
}

/** A parsed guide: plain JSON data that knows nothing of URLs, locales or other pages. */
export interface Document {
  outline: Outline;
  body: Body;
  sections: TextSection[];
  /**
   * The HTML tree, if the guide uses components of the site. Until `expandComponents` has rendered them for a locale,
   * the other fields show each as only its children, and are not for publishing.
   */
  tree?: Root;
  diagnostics: Diagnostic[];
}

export interface MarkdownOptions {
  variables: Record<string, string>;
  fastParser: boolean;
  /** The names of the site's own components and islands. */
  components: string[];
  remarkPlugins: PluggableList;
  rehypePlugins: PluggableList;
  /** Keeps the pipeline of these plugins from one guide of a build to the next. */
  reuse?: { pipeline?: Pipeline };
  /** Whose blocks are kept. With none, only the public ones are. */
  viewer?: Viewer;
  /** For partials. */
  read: ReadFile;
  /** Where the guide's set lies in the site, and the snapshot that the guide is in, if any. */
  folders?: FrozenFolders;
}
