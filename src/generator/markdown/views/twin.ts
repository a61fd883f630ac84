import type { Element, ElementContent, Root, RootContent } from 'hast';
import type { Embed, TwinPart } from '../document.ts';
import { element } from '../nodes.ts';
import { viewOf } from '../syntax/index.ts';
import { literal, paragraphs } from '../write.ts';
import { markdownFromHtml } from './from-html.ts';
import { type Holes, urlsOf } from './holes.ts';
import { isRead, textOf } from './plain-text.ts';
import { copyTyped } from './typed.ts';

/** Writes plain Markdown, in which holes are marks until the whole twin is written. */
export interface TwinWriter {
  blocks(nodes: RootContent[]): string;
  /** A paragraph in bold. */
  bold(content: string | ElementContent[]): string;
  /** The theme's text for a key. */
  string(key: string): string;
  embed(embed: Embed): string;
  url(node: Element, attribute: string, url: string): string;
  /** The Markdown of an element that has a form of its own, and so is not to be converted as HTML. */
  own(node: Element): string | undefined;
  /** How many levels lower each heading is to be. */
  shift: number;
}

/** Markdown has no form for these, so they are the blocks that they hold. */
const wrappers = new Set(['details', 'div', 'summary']);

const mark = (kind: 'reference' | 'embed' | 'string', value: number | string): string => `\ufdd1${kind}:${value}\ufdd2`;

function readMark(text: string): TwinPart {
  const [kind, value = ''] = text.split(':');
  if (kind === 'string') return { string: value };
  return kind === 'embed' ? { embed: Number(value) } : { reference: Number(value) };
}

/** The twin's view of a tree, without the title. */
export function toTwin(tree: Root, holes: Holes, shift = 0): TwinPart[] {
  const convert = (nodes: RootContent[]): string => markdownFromHtml(nodes, writer);
  const firstUrl = (node: Element): string | undefined => {
    const [first] = urlsOf(node);
    return first && writer.url(node, ...first);
  };
  const unwrapped = (node: Element): string | undefined =>
    wrappers.has(node.tagName) && isRead(node) ? writer.blocks(node.children) : undefined;
  const writer: TwinWriter = {
    shift,
    blocks(nodes) {
      const pieces: string[] = [];
      let run: RootContent[] = [];
      for (const node of nodes) {
        const own = node.type === 'element' ? (writer.own(node) ?? unwrapped(node)) : undefined;
        if (own === undefined && (run.length > 0 || node.type !== 'text' || node.value.trim())) run.push(node);
        if (own === undefined) continue;
        pieces.push(run.length > 0 ? convert(run) : '', own);
        run = [];
      }
      return paragraphs([...pieces, run.length > 0 && convert(run)]);
    },
    bold(content) {
      if (typeof content !== 'string' && content.some((node) => node.type !== 'text'))
        return convert([element('p', {}, [element('strong', {}, content)])]);
      const text = (typeof content === 'string' ? content : content.map(textOf).join('')).trim();
      return text && `**${literal(text)}**`;
    },
    string: (key) => mark('string', key),
    embed: (embed) => mark('embed', holes.embed(embed)),
    url: (node, attribute, url) =>
      /^https?:\/\/[^\s()<>\\]+$/.test(url) ? url : mark('reference', holes.url(node, attribute, url)),
    own(node) {
      const { block, typed } = node.data ?? {};
      if (block?.type === 'heading' && block.top) return '';
      if (typed !== undefined && !(shift !== 0 && hasHeading(node))) return copyTyped(node, typed, firstUrl);
      return block && viewOf(block).markdown?.(block, node, writer);
    },
  };
  const pieces = writer.blocks(tree.children).split(/[\ufdd1\ufdd2]/);
  return pieces.map((piece, index) => (index % 2 ? readMark(piece) : piece)).filter((part) => part !== '');
}

function hasHeading(node: ElementContent): boolean {
  return node.type === 'element' && (/^h\d$/.test(node.tagName) || node.children.some(hasHeading));
}
