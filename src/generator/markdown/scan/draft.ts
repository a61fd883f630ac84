import type { Span, Tag } from './tag.ts';

/** A piece of syntax that CommonMark lacks. The parser sees a marker in its place. */
export type Token = Span &
  (
    | { kind: 'text' }
    | { kind: 'nothing' }
    | { kind: 'admonition'; name: string; titled: boolean; attributes: Record<string, string> }
    | { kind: 'end' }
    | { kind: 'embed'; name: string; attributes: Record<string, string> }
    | { kind: 'tag'; tag: Tag }
  );

/** The text that the parser is given, built from left to right, with the way back to the author's. */
export interface Draft {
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

export function createDraft(source: string, start: number): Draft {
  return { source, text: '', copied: start, starts: [0], origins: [start], tokens: [] };
}

export function replace(draft: Draft, start: number, end: number, text: string): void {
  draft.text += draft.source.slice(draft.copied, Math.max(start, draft.copied)) + text;
  draft.copied = Math.max(end, draft.copied);
  draft.starts.push(draft.text.length);
  draft.origins.push(draft.copied);
}

export function blockMarker(draft: Draft, token: Token): string {
  return `<!--gatefold:${draft.tokens.push(token) - 1}-->`;
}

export function inlineMarker(draft: Draft, token: Token): string {
  return `<gatefold:${draft.tokens.push(token) - 1}>`;
}

export function nothingAt(offset: number): Token {
  return { kind: 'nothing', start: offset, end: offset };
}

/** Puts back what was typed, where a marker turned out to be inside code or a URL. */
export function unmask(draft: Draft, text: string): string {
  if (!text.includes('gatefold:')) return text;
  return text.replace(anyMarker, (typed, block, inline) => {
    const token = draft.tokens[Number(block ?? inline)];
    return token ? draft.source.slice(token.start, token.end) : typed;
  });
}

export function sourceOffset(draft: Draft, offset: number): number {
  const index = lastAtOrBefore(draft.starts, offset);
  return (draft.origins[index] ?? 0) + offset - (draft.starts[index] ?? 0);
}

/** The index of the last of the sorted numbers that is not above `value`, or -1. */
export function lastAtOrBefore(sorted: number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
