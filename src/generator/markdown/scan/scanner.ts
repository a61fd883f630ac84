import type { Source } from '../source.ts';
import { blockMarker, type Draft, replace, type Token } from './draft.ts';

/** An admonition or a tag that is open. */
export interface Frame {
  /** A tag's name, or an admonition's colons. */
  name: string;
  prefix: string;
  /** How many list items were open around it. */
  floor: number;
  /** Whether indentation inside it is only for the eye. */
  loose: boolean;
}

/** The column at which a list item's content starts, as typed and as the parser sees it. */
export interface ListItem {
  typed: number;
  drafted: number;
}

export interface Scanner {
  source: Source;
  draft: Draft;
  text: string;
  /** Whether the file is known to be MDX: it has no indented code, and its HTML holds Markdown. */
  mdx: boolean;
  frames: Frame[];
  items: ListItem[];
  /** What starts a further line inside the current line's quotes and list items. */
  prefix: string;
  /** Whether CommonMark would take the current line as part of an HTML block. */
  inHtml: boolean;
  /** The offset of the last end tag of each name that was asked for. */
  lastEndTags: Map<string, number>;
  /** The closing fence of the `mdx-code-block` that is open. */
  wrapper?: string;
}

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

export function isLoose(scanner: Scanner): boolean {
  return scanner.mdx || scanner.frames.at(-1)?.loose === true;
}

/** Makes a token a block of its own. */
export function placeBlock(scanner: Scanner, token: Token): void {
  const { draft } = scanner;
  const blank = scanner.inHtml ? `\n${scanner.prefix}` : '';
  scanner.inHtml = false;
  replace(draft, token.start, token.end, blank + blockMarker(draft, token));
}

export function breakLine(scanner: Scanner, start: number, end = start): void {
  replace(scanner.draft, start, end, `\n${scanner.prefix}`);
}

export function openFrame(scanner: Scanner, name: string, loose: boolean): void {
  const { frames, prefix, items } = scanner;
  frames.push({ name, prefix, floor: items.length, loose: loose || isLoose(scanner) });
}

/** Closes a frame, with all that was opened inside it. */
export function closeFrame(scanner: Scanner, index: number): void {
  const [frame] = scanner.frames.splice(index);
  if (!frame) return;
  scanner.items.length = Math.min(scanner.items.length, frame.floor);
  scanner.prefix = frame.prefix;
}
