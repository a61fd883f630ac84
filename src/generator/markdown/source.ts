import type { Heading as HeadingNode, Nodes } from 'mdast';
import type { Json } from '../../theme/model/prose.ts';
import type { Diagnostic, Location } from '../diagnostics.ts';
import type { Embed, JsonSample, MarkdownOptions } from './document.ts';
import type { HeadingMark, LinkMark, Mark } from './marks.ts';
import type { Pipeline } from './pipeline.ts';
import { createDraft, type Draft, lastAtOrBefore, sourceOffset } from './scan/draft.ts';
import type { Span } from './scan/tag.ts';

export type PageOptions = Pick<MarkdownOptions, 'variables' | 'components'> & Partial<Pick<MarkdownOptions, 'read'>>;

/** What is gathered while one guide, with its partials, or one description is parsed. */
export interface Page extends PageOptions {
  guide: boolean;
  pipeline: Pipeline;
  marks: Mark[];
  headings: { node: HeadingNode; mark: HeadingMark; explicitId?: string; slugText: string; source: Source }[];
  /** The ids that the author gave to anything but headings. */
  ids: Set<string>;
  embeds: Embed[];
  samples: JsonSample[];
  diagnostics: Diagnostic[];
  hasHtml: boolean;
  hasFootnotes: boolean;
  /** Whether a link has a scheme other than http or https. */
  hasOddUrl: boolean;
  bytes: number;
}

/** A stretch of a source that its Markdown twin leaves out, or fills with something else. */
export interface Cut extends Span {
  link?: LinkMark;
  /** What stands before and after the link's URL. */
  around?: [string, string];
  text?: string;
  embed?: number;
  partial?: Source;
}

/** One file of a page. */
export interface Source {
  page: Page;
  file: string;
  draft: Draft;
  /** Each imported name, with the module that it comes from. */
  imports: Map<string, string>;
  cuts: Cut[];
  /** For a partial: the file that uses it, and the props that it is given. */
  parent?: Source;
  props?: Record<string, Json>;
  /** For a description: the one place that stands for all of it. */
  at?: Location;
  lineStarts?: number[];
}

export function createPage({ variables, components, read }: PageOptions, pipeline: Pipeline, guide: boolean): Page {
  return {
    variables,
    components,
    read,
    pipeline,
    guide,
    marks: [],
    headings: [],
    ids: new Set(),
    embeds: [],
    samples: [],
    diagnostics: [],
    hasHtml: false,
    hasFootnotes: false,
    hasOddUrl: false,
    bytes: 0,
  };
}

/** `start` is the offset of the body, past any front matter. */
export function createSource(page: Page, file: string, text: string, start: number): Source {
  const draft = createDraft(text.replaceAll('\0', '\ufffd'), start);
  return { page, file, draft, imports: new Map(), cuts: [{ start: 0, end: start }] };
}

export function locate(source: Source, offset: number): Location {
  if (source.at) return source.at;
  source.lineStarts ??= findLineStarts(source.draft.source);
  const index = lastAtOrBefore(source.lineStarts, offset);
  return { file: source.file, line: index + 1, column: offset - (source.lineStarts[index] ?? 0) + 1 };
}

function findLineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

/** Where the author typed a node. */
export function spanOf({ draft }: Source, { position }: Nodes): Span {
  const start = position?.start.offset ?? 0;
  const last = Math.max(start, (position?.end.offset ?? 0) - 1);
  return { start: sourceOffset(draft, start), end: sourceOffset(draft, last) + 1 };
}
