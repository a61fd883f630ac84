import type { Nodes } from 'mdast';
import type { Span } from '../../markdown/scan/tag.ts';
import { nodesIn, readTypedTree, type TypedTree } from '../../markdown/typed-tree.ts';

/** Words to translate, or a placeholder: code, a link's target, a variable, a tag or a directive. */
export type Piece = string | { code: string };

export const joinPieces = (pieces: Piece[]): string =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : piece.code)).join('');

export const codesOf = (pieces: Piece[]): string[] =>
  pieces.flatMap((piece) => (typeof piece === 'string' ? [] : piece.code));

export const wordsOf = (pieces: Piece[]): string => pieces.filter((piece) => typeof piece === 'string').join(' ');

export const hasWords = (pieces: Piece[]): boolean => /\p{L}/u.test(wordsOf(pieces));

/** Site variables, the `{count}` of the theme's text, and whatever HTML or comment the tree does not show. */
const alwaysProtected = /\{\{\s*\w+\s*\}\}|\{[\w.]+\}|<!--.*?-->|<code\b.*?<\/code>|<\/?[A-Za-z][^<>]*>/gs;

function protectedIn(node: Nodes, typed: TypedTree): Span[] {
  if (node.type === 'text' || !node.position) return [];
  const { start, end } = typed.spanOf(node);
  const around = (from: number, to: number): Span[] => [
    { start, end: from },
    { start: to, end },
  ];
  if (node.type === 'link' || node.type === 'linkReference') {
    const last = node.children.at(-1);
    // The label of `[label]` is also the name of its target.
    const isLabelFree = node.type === 'link' || node.referenceType === 'full';
    return last && isLabelFree && typed.text[start] === '['
      ? around(start + 1, typed.spanOf(last).end)
      : [{ start, end }];
  }
  if (node.type === 'image' && node.alt && typed.text.startsWith(`${node.alt}](`, start + 2)) {
    return around(start + 2, start + 2 + node.alt.length);
  }
  return 'children' in node || node.type === 'html' ? [] : [{ start, end }];
}

/** Cuts a stretch of a file, which `nodes` cover, into words and placeholders. */
export function piecesIn(typed: TypedTree, span: Span, nodes: Nodes[], tokens: Span[] = []): Piece[] {
  const { text } = typed;
  const matches = Array.from(text.slice(span.start, span.end).matchAll(alwaysProtected), ({ 0: match, index }) => ({
    start: span.start + index,
    end: span.start + index + match.length,
  }));
  const spans = [...nodes.flatMap((top) => [...nodesIn(top)].flatMap((node) => protectedIn(node, typed))), ...tokens];
  const pieces: Piece[] = [];
  let at = span.start;
  for (const { start, end } of [...spans, ...matches].sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < at || end <= start || end > span.end) continue;
    pieces.push(text.slice(at, start), { code: text.slice(start, end) });
    at = end;
  }
  return [...pieces, text.slice(at, span.end)].filter((piece) => piece !== '');
}

/** The pieces of a text that stands alone, such as a spec's description or a label. */
export function piecesOf(text: string): Piece[] {
  if (!/[`[<{:@~\n]|www\./.test(text)) return text ? [text] : [];
  const typed = readTypedTree(text);
  return piecesIn(typed, { start: 0, end: text.length }, [typed.tree], typed.tokens);
}

/** The first item that one list holds more often than the other. */
export function firstDifference(wanted: string[], given: string[]): { lacks?: string; adds?: string } | undefined {
  const counts = new Map<string, number>();
  for (const item of wanted) counts.set(item, (counts.get(item) ?? 0) + 1);
  for (const item of given) counts.set(item, (counts.get(item) ?? 0) - 1);
  const [lacks, adds] = [1, -1].map((sign) => [...counts].find(([, count]) => count * sign > 0)?.[0]);
  return lacks === undefined && adds === undefined ? undefined : { lacks, adds };
}

/** What is wrong with the placeholders of a translation, as the end of a sentence. */
export function damageOf(source: Piece[], translation: string): string | undefined {
  const lost = codesOf(source).find((code) => !translation.includes(code));
  // Both are read alone, so that they are read alike. The `x` keeps a leading "1." or tag from starting a block.
  const codes = (text: string): string[] => codesOf(piecesOf(`x ${text}`)).filter((code) => code.trim() !== '');
  const { lacks = lost, adds } = firstDifference(codes(joinPieces(source)), codes(translation)) ?? {};
  if (lacks !== undefined) return `lacks ${JSON.stringify(lacks)}`;
  return adds === undefined ? undefined : `has ${JSON.stringify(adds)}, which its source does not`;
}
