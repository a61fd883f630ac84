import type { Expression } from 'acorn';
import type { Nodes } from 'mdast';
import { lastAtOrBefore } from '../../offsets.ts';
import type { Span, Tag } from './tag.ts';

/** A piece of syntax that CommonMark lacks. The parser sees a marker in its place. */
export type Token = Span &
  (
    | { kind: 'text' }
    | { kind: 'nothing' }
    | { kind: 'expression'; expression: Expression }
    | { kind: 'id'; id: string }
    | { kind: 'container'; name: string; titled: boolean; attributes: Record<string, string>; entries?: boolean }
    | { kind: 'end' }
    | { kind: 'leaf'; name: string; attributes: Record<string, string> }
    | { kind: 'tag'; tag: Tag }
  );

/** The text that the parser is given: the `source`, with markers in place of its tokens. It is built from left to right. */
export interface Masked {
  source: string;
  text: string;
  /** How much of the source has been dealt with. */
  copied: number;
  /** Each offset in `text` at which a copied stretch starts, and its offset in `source`. */
  starts: number[];
  origins: number[];
  tokens: Token[];
}

// A comment is a block that may interrupt a paragraph and ends with its line. An autolink never starts a block.
export const anyMarker = /<!--gatefold:(\d+)-->|<gatefold:(\d+)>/g;

/** A noncharacter that stands for a tilde which must not strike text through. */
export const plainTilde = '\ufdd4';

export function createMasked(source: string, start: number): Masked {
  return { source, text: '', copied: start, starts: [0], origins: [start], tokens: [] };
}

export function replace(masked: Masked, start: number, end: number, text: string): void {
  masked.text += masked.source.slice(masked.copied, Math.max(start, masked.copied)) + text;
  masked.copied = Math.max(end, masked.copied);
  masked.starts.push(masked.text.length);
  masked.origins.push(masked.copied);
}

export function blockMarker(masked: Masked, token: Token): string {
  return `<!--gatefold:${masked.tokens.push(token) - 1}-->`;
}

export function inlineMarker(masked: Masked, token: Token): string {
  return `<gatefold:${masked.tokens.push(token) - 1}>`;
}

export function nothingAt(offset: number): Token {
  return { kind: 'nothing', start: offset, end: offset };
}

/** Puts back what was typed, where a marker turned out to be inside code or a URL. */
export function unmask(masked: Masked, text: string): string {
  const plain = unmaskTildes(text);
  if (!plain.includes('gatefold:')) return plain;
  return plain.replace(anyMarker, (typed, block, inline) => {
    const token = masked.tokens[Number(block ?? inline)];
    return token ? masked.source.slice(token.start, token.end) : typed;
  });
}

export function unmaskTildes(text: string): string {
  return text.includes(plainTilde) ? text.replaceAll(plainTilde, '~') : text;
}

export function sourceOffset(masked: Masked, offset: number): number {
  const index = lastAtOrBefore(masked.starts, offset);
  return (masked.origins[index] ?? 0) + offset - (masked.starts[index] ?? 0);
}

/** The token that a node is the inline marker of. */
export function tokenOf({ tokens }: Masked, node: Nodes | undefined): Token | undefined {
  return node?.type === 'link' && node.url.startsWith('gatefold:') ? tokens[Number(node.url.slice(9))] : undefined;
}
