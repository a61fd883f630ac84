import type { Expression } from 'acorn';
import type { Nodes, RootContent } from 'mdast';
import type { Json } from '../../theme/model/prose.ts';
import type { Diagnostic, Location } from '../diagnostics.ts';
import { everyone, type Viewer } from '../gate/marks.ts';
import { findLineStarts, lastAtOrBefore } from '../offsets.ts';
import type { HiddenBlock, JsonSample, MarkdownOptions } from './document.ts';
import type { Typed } from './front-matter/kinds.ts';
import { createIds, type Ids } from './ids.ts';
import { createJsParser, type JsParser } from './javascript/parse.ts';
import type { Pipeline } from './pipeline.ts';
import { tooDeep } from './refusal.ts';
import { createMasked, type Masked, sourceOffset } from './scan/mask.ts';

type Settings = Pick<MarkdownOptions, 'variables' | 'components'> &
  Partial<Pick<MarkdownOptions, 'read' | 'folders' | 'viewer'>>;

/** The state of parsing one guide, with its partials, or one description. */
export interface ParseContext extends Settings {
  guide: boolean;
  viewer: Viewer;
  hidden: HiddenBlock[];
  /** The place of whatever has none of its own, such as a node that a plugin made. */
  at: Location;
  pipeline: Pipeline;
  hasPlugins: boolean;
  ids: Ids;
  samples: JsonSample[];
  diagnostics: Diagnostic[];
  hasHtml: boolean;
  hasFootnotes: boolean;
  /** Whether a link has a scheme other than http or https. */
  hasOddUrl: boolean;
  hasSiteComponent: boolean;
  /** The size so far, with partials and the values of expressions. */
  bytes: number;
}

/** `member` is the name that the module exports, unless it is the default or the whole module. */
export interface Import {
  from: string;
  member?: string;
}

/** One file of a page. */
export interface Source {
  context: ParseContext;
  file: string;
  /** Whether the file is MDX by its extension or its front matter. */
  mdx: boolean;
  masked: Masked;
  js: JsParser;
  frontMatter: Record<string, Typed>;
  imports: Map<string, Import>;
  /** Each exported name, with its expression if it is a constant. */
  exports: Map<string, { expression?: Expression; offset: number }>;
  /** The imported and exported names whose values have been worked out. */
  values: Map<string, Json | undefined>;
  /** Tags that nothing defines, but that MDX would take for components. */
  undefinedTags: Set<string>;
  /** For a partial: the file that uses it, and what its tag there holds. */
  caller?: { source: Source; props: Record<string, Json>; children: RootContent[]; placed?: boolean };
  lineStarts?: number[];
}

export function createContext(
  { variables, components, read, folders, viewer = everyone }: Settings,
  own: Pick<ParseContext, 'guide' | 'at' | 'pipeline' | 'hasPlugins'>,
): ParseContext {
  const flags = { hasHtml: false, hasFootnotes: false, hasOddUrl: false, hasSiteComponent: false };
  return {
    variables,
    components,
    read,
    folders,
    viewer,
    hidden: [],
    ...own,
    ...flags,
    ids: createIds(),
    samples: [],
    diagnostics: [],
    bytes: 0,
  };
}

interface Top {
  bodyStart: number;
  values: Record<string, Typed>;
  format?: string;
}

/** `top` is what the front matter gave. */
export function createSource(context: ParseContext, file: string, text: string, top?: Top): Source {
  // NUL and the noncharacters mark holes in prose and twins, so no text may hold them.
  const clean = text.replace(/[\0\ufdd1-\ufdd4]/g, '\ufffd');
  const source: Source = {
    context,
    file,
    mdx: context.guide && (top?.format === 'mdx' || (top?.format !== 'md' && /\.mdx$/i.test(file))),
    masked: createMasked(clean, top?.bodyStart ?? 0),
    js: createJsParser(text.length, () => tooDeep(context.guide ? { file } : context.at)),
    frontMatter: top?.values ?? {},
    imports: new Map(),
    exports: new Map(),
    values: new Map(),
    undefinedTags: new Set(),
  };
  return source;
}

/** A description has no lines of its own: one place in its spec stands for all of it. */
export function locate(source: Source, offset: number): Location {
  if (!source.context.guide) return source.context.at;
  source.lineStarts ??= findLineStarts(source.masked.source);
  const index = lastAtOrBefore(source.lineStarts, offset);
  return { file: source.file, line: index + 1, column: offset - (source.lineStarts[index] ?? 0) + 1 };
}

/** The offset at which the author typed a node. */
export function startOf({ masked }: Source, { position }: Nodes): number {
  return sourceOffset(masked, position?.start.offset ?? 0);
}
