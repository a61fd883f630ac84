import type { Nodes, Parent } from 'mdast';
import { blockElements } from '../../markdown/scan/elements.ts';
import type { Token } from '../../markdown/scan/mask.ts';
import type { Span } from '../../markdown/scan/tag.ts';
import type { TypedTree } from '../../markdown/typed-tree.ts';
import { joinPieces, type Piece, piecesIn, wordsOf } from './pieces.ts';

/** A stretch of a guide that is translated as a whole. What lies between segments is the same in every language. */
export interface Segment extends Span {
  kind: 'heading' | 'paragraph' | 'list item' | 'cell' | 'label' | 'HTML text';
  pieces: Piece[];
  /** The pieces joined. Lines are unwrapped, so wrapping a paragraph again changes nothing. */
  text: string;
  /** The heading that it is under. */
  section: string;
}

const labelAttribute = /(?<![\w-])(?:label|title|alt|summary|description|aria-label|placeholder|tab)="([^"\n]+)"/g;
const htmlBorder = new RegExp(
  `<!--.*?-->|<(pre|script|style|textarea|svg)\\b.*?</\\1>|</?(?:${[...blockElements].join('|')}|[A-Z]\\w*)\\b[^<>]*>`,
  'gs',
);

/** A heading's id, a comment at either end, and an element that holds the whole text are no part of a segment. */
function withoutFrame(children: Nodes[], typed: TypedTree): Nodes[] {
  const isText = (node: Nodes): boolean =>
    node.type === 'text' ? node.value.trim() !== '' : !/^(id|nothing)$/.test(typed.tokenOf(node)?.kind ?? '');
  const inner = children.slice(Math.max(0, children.findIndex(isText)), children.findLastIndex(isText) + 1);
  const names = inner.map((node) => {
    const token = typed.tokenOf(node);
    return token?.kind === 'tag' ? token.tag.name : undefined;
  });
  const isWrapped = names[0] !== undefined && (inner.length === 1 || names.indexOf(names[0], 1) === inner.length - 1);
  return isWrapped ? withoutFrame(inner.slice(1, -1), typed) : inner;
}

/** Cuts a guide's body into segments, in order. */
export function segmentsOf(typed: TypedTree): Segment[] {
  const { text } = typed;
  const segments: Segment[] = [];
  const spareTokens = new Set(typed.tokens);
  let [section, nextToken] = ['', 0];

  function add(kind: Segment['kind'], span: Span, nodes: Nodes[] = [], tokens: Token[] = []): void {
    const unwrapped = (piece: Piece): Piece =>
      typeof piece === 'string' ? piece.replace(/\s*\n[ \t>]*/g, ' ') : piece;
    const pieces = piecesIn(typed, span, nodes, tokens).map(unwrapped);
    segments.push({ ...span, kind, pieces, text: joinPieces(pieces), section });
    if (kind === 'heading') section = wordsOf(pieces).trim();
  }

  function addLabels({ start, end }: Span): void {
    for (const { 0: whole, 1: value = '', index } of text.slice(start, end).matchAll(labelAttribute)) {
      const close = start + index + whole.length - 1;
      add('label', { start: close - value.length, end: close });
    }
  }

  function trimmed(from: number, to: number): Span {
    const typedText = text.slice(from, to);
    return { start: to - typedText.trimStart().length, end: from + typedText.trimEnd().length };
  }

  function addInline(kind: Segment['kind'], parent: Parent): void {
    const children = withoutFrame(parent.children, typed);
    const [first, last] = [children[0], children.at(-1)];
    if (!first || !last) return;
    const span = trimmed(typed.spanOf(first).start, typed.spanOf(last).end);
    while ((typed.tokens[nextToken]?.start ?? span.end) < span.start) nextToken++;
    const tokens: Token[] = [];
    for (; (typed.tokens[nextToken]?.start ?? span.end) < span.end; nextToken++)
      tokens.push(typed.tokens[nextToken] as Token);
    for (const token of tokens) spareTokens.delete(token);
    if (span.start < span.end) add(kind, span, children, tokens);
  }

  function addHtml({ start, end }: Span): void {
    let at = start;
    const addText = (to: number): void => {
      const span = trimmed(at, to);
      if (/\S/.test(text.slice(at, to).replace(/<[^<>]*>/g, ''))) add('HTML text', span);
      else addLabels({ start: at, end: to });
    };
    for (const { 0: border, index } of text.slice(start, end).matchAll(htmlBorder)) {
      addText(start + index);
      at = start + index + border.length;
      if (/^<[a-z]/.test(border)) addLabels({ start: start + index, end: start + index + border.indexOf('>') });
    }
    addText(end);
  }

  function visit(node: Nodes, parent?: Nodes): void {
    if (node.type === 'heading') addInline('heading', node);
    else if (node.type === 'tableCell') addInline('cell', node);
    else if (node.type === 'paragraph') addInline(parent?.type === 'listItem' ? 'list item' : 'paragraph', node);
    else if (node.type === 'html' && !node.value.startsWith('<!--gatefold:')) addHtml(typed.spanOf(node));
    else if (node.type === 'code' && node.meta) {
      const { start } = typed.spanOf(node);
      addLabels({ start, end: text.indexOf('\n', start) });
    } else if ('children' in node) for (const child of node.children) visit(child, node);
  }

  visit(typed.tree);
  section = '';
  for (const token of spareTokens) if (/^(tag|container|leaf)$/.test(token.kind)) addLabels(token);
  segments.sort((a, b) => a.start - b.start);
  return segments.filter(({ start }, index) => start >= (segments[index - 1]?.end ?? 0));
}

/** A translation as it must be typed where its segment stands, so that it cannot change the structure around it. */
export function typedAs(kind: Segment['kind'], translation: string): string {
  const line = translation.replace(/(?<! {2}|\\)[ \t]*\n\s*/g, ' ');
  if (kind === 'label') return line.replaceAll('"', '&quot;');
  if (kind === 'cell') return line.replace(/(?<!\\)\|/g, '\\|');
  if (kind === 'heading' || kind === 'HTML text') return line;
  return line.replace(/^(\d+)(?=[.)](?: |$))/, '$1\\').replace(/^(?=(?:[-+*]|#+) |>|::|~~~)/, '\\');
}
