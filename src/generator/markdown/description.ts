import type { Heading, ProseNode } from '../../theme/model.ts';
import type { Location } from '../diagnostics.ts';
import { limits } from '../limits.ts';
import type { Embed, Reference } from './document.ts';
import { escapeText } from './escape.ts';
import { pipelineFor } from './pipeline.ts';
import { toProse } from './prose/convert.ts';
import { foldSpace } from './prose/text.ts';
import { Refusal } from './refusal.ts';
import { sanitize } from './sanitize.ts';
import { createPage, createSource } from './source.ts';
import { setId } from './syntax/headings.ts';
import { readTree } from './tree.ts';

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
}

/** Anything that could make a line more than a paragraph of plain text. */
const syntax = /[\n\r\t\0\\`*~[<&@]|(?<![A-Za-z\d])_|^(?:[\s#>+=:-]|\d+[.)])|:\S|www\.|\s$/i;

const olderEmbeds =
  /<!--\s*ReDoc-Inject:\s*<([\w-]+)([^>]*?)\/?>\s*-->|<(security-definitions|schema-definition)\b([^>]*?)\/?>(?:\s*<\/\3>)?/g;
const embedNames: Record<string, string> = {
  'security-definitions': 'SecurityDefinitions',
  'schema-definition': 'SchemaDefinition',
};

function plain(text: string): Description {
  const nodes = text ? [`<p>${escapeText(text)}</p>`] : [];
  return { nodes, references: [], embeds: [], headings: [], anchors: [], text: foldSpace(text) };
}

/** Parses Markdown from a spec. Its HTML is sanitised, and everything in it is placed at `at`. */
export function parseDescription(text: string, at: Location, options: DescriptionOptions): Description {
  const typed = text.trimEnd();
  // Past the nesting limit, the text is shown as typed.
  return (syntax.test(typed) && parseWithinLimit(typed, at, options)) || plain(typed);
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
  const page = createPage({ variables: {}, components: [] }, pipelineFor(fastParser), false);
  const source = createSource(page, at.file, text, 0);
  source.at = at;
  const tree = readTree(source, false);
  for (const { node, slugText } of page.headings) setId(node, headingId?.(slugText.trim(), node.depth));
  const html = page.pipeline.runSync(tree, { data: { hasHtml: page.hasHtml, hasFootnotes: page.hasFootnotes } });
  const { nodes, references, headings, anchors, sections } = toProse(
    page,
    page.hasHtml || page.hasOddUrl ? sanitize(html) : html,
    at,
  );
  const words = sections.map((section) => `${section.title} ${section.text}`.trim()).join(' ');
  return { nodes, references, embeds: page.embeds, headings, anchors, text: words };
}
