import { VFile } from 'vfile';
import { escapeText } from '../../shared/escape.ts';
import type { Heading, ProseNode } from '../../theme/model.ts';
import type { Location } from '../diagnostics.ts';
import { limits } from '../limits.ts';
import type { Embed, Reference, TwinPart } from './document.ts';
import { plainPipeline } from './pipeline.ts';
import { Refusal } from './refusal.ts';
import { sanitize } from './sanitize.ts';
import { createContext, createSource } from './source.ts';
import { listHeadings } from './tree/headings.ts';
import { readTree } from './tree/read.ts';
import { createHoles } from './views/holes.ts';
import { foldSpace } from './views/plain-text.ts';
import { toProse } from './views/prose.ts';
import { toSections } from './views/sections.ts';
import { toTwin } from './views/twin.ts';
import { literal } from './write.ts';

export interface DescriptionOptions {
  fastParser: boolean;
  /** Without it, headings have no ids and are not listed. */
  headingId?: (text: string, level: number) => string;
}

export interface Description {
  nodes: ProseNode[];
  references: Reference[];
  /** Named `SchemaDefinition` or `SecurityDefinitions`. */
  embeds: Embed[];
  headings: Heading[];
  anchors: string[];
  text: string;
  /** The same as plain Markdown, with each heading `shift` levels lower. `fillTwin` joins the parts. */
  twin(shift: number): TwinPart[];
}

/** Anything that could make a line more than a paragraph of plain text. */
const syntax = /[\n\r\t\0\\`*~[<&@]|(?<![A-Za-z\d])_|^(?:[\s#>+=:-]|\d+[.)])|:\S|www\.|\s$/i;

const olderEmbeds =
  /<!--\s*ReDoc-Inject:\s*<([\w-]+)([^>]*?)\/?>\s*-->|<(security-definitions|schema-definition)\b([^>]*?)\/?>(?:\s*<\/\3>)?/g;
const embedNames: Record<string, string> = {
  'security-definitions': 'SecurityDefinitions',
  'schema-definition': 'SchemaDefinition',
};

function plain(text: string, markdown: string = text): Description {
  const nodes = text ? [`<p>${escapeText(text)}</p>`] : [];
  return {
    nodes,
    references: [],
    embeds: [],
    headings: [],
    anchors: [],
    text: foldSpace(text),
    twin: () => [markdown],
  };
}

/** Parses Markdown from a spec. Its HTML is sanitised, and everything in it is placed at `at`. */
export function parseDescription(text: string, at: Location, options: DescriptionOptions): Description {
  const typed = text.trimEnd();
  if (!syntax.test(typed)) return plain(typed);
  // Past the nesting limit, the text is shown as typed.
  return parseWithinLimit(typed, at, options) ?? plain(typed, literal(typed).replace(/^\W/, '\\$&'));
}

/** Whether a description is past the nesting limit. Only one with enough signs to be so is parsed. */
export function isTooDeep(text: string): boolean {
  const { markdownDepth } = limits;
  if (text.length <= markdownDepth || (text.match(/[>*+-]|\d[.)]|:::/g)?.length ?? 0) <= markdownDepth) return false;
  return !parseWithinLimit(text, { file: '' }, { fastParser: true });
}

function parseWithinLimit(typed: string, at: Location, options: DescriptionOptions): Description | undefined {
  try {
    return parseMarkdown(typed, at, options);
  } catch (fault) {
    if (fault instanceof Refusal || fault instanceof RangeError) return undefined;
    throw fault;
  }
}

function parseMarkdown(typed: string, at: Location, { fastParser, headingId }: DescriptionOptions): Description {
  const text = typed
    .replace(/\r\n?/g, '\n')
    .replace(
      olderEmbeds,
      (_, injected, given, name = injected, attributes = given) => `<${embedNames[name] ?? name}${attributes} />`,
    );
  const pipeline = plainPipeline(fastParser);
  const context = createContext({ variables: {}, components: [] }, { guide: false, at, pipeline, hasPlugins: false });
  const markdown = readTree(createSource(context, at.file, text));
  for (const { data, depth } of headingId ? listHeadings(markdown) : []) {
    if (data) data.id = headingId?.(data.slugText?.trim() ?? '', depth);
  }
  const html = pipeline.runSync(markdown, new VFile({ data: { gatefold: context } }));
  const tree = context.hasHtml || context.hasOddUrl ? sanitize(html) : html;
  const holes = createHoles(at);
  const { nodes, headings, anchors } = toProse(tree, holes);
  const words = toSections(tree).map((section) => `${section.title} ${section.text}`.trim());
  const twin = (shift: number): TwinPart[] => toTwin(tree, holes, shift);
  return { nodes, references: holes.references, embeds: holes.embeds, headings, anchors, text: words.join(' '), twin };
}
