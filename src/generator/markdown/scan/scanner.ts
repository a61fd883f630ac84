import type { Source } from '../source.ts';
import { blockMarker, type Masked, replace, type Token } from './mask.ts';

/** A container directive or a tag that is open. */
export interface Frame {
  /** A tag's name, or a directive's colons. */
  name: string;
  prefix: string;
  /** How many containers were open around it. */
  floor: number;
  /** Whether indentation inside it is ignored, and so never makes code. */
  loose: boolean;
  /** Whether it holds only some entries of a table or a list. */
  entries?: boolean;
}

/** A quote or a list item that is open. */
export interface Container {
  quote: boolean;
  /** The width of a list item's margin, as typed. */
  typed: number;
  /** Its margin as the parser sees it. */
  prefix: string;
}

export interface Scanner {
  source: Source;
  masked: Masked;
  text: string;
  /** Whether the text is read as MDX, as a `.md` file is after an import: it has no indented code, and its HTML holds Markdown. */
  mdx: boolean;
  frames: Frame[];
  containers: Container[];
  /** What starts a further line inside the current line's quotes and list items. */
  prefix: string;
  /** Whether CommonMark would take the current line as part of an HTML block. */
  inHtml: boolean;
  /** The last offset of each text that was looked for. */
  lastOffsets: Map<string, number>;
  /** Whether a name was imported or exported below its first use, so that the file must be scanned again. */
  lateImport?: boolean;
  /** The closing fence of the `mdx-code-block` that is open. */
  wrapper?: string;
}

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** Whether `closer` occurs from an offset on. It keeps a file full of unclosed things from taking quadratic time. */
export function occursFrom({ text, lastOffsets }: Scanner, closer: string, from: number): boolean {
  if (!lastOffsets.has(closer)) lastOffsets.set(closer, text.lastIndexOf(closer));
  return (lastOffsets.get(closer) ?? -1) >= from;
}

export function isLoose(scanner: Scanner): boolean {
  return scanner.mdx || scanner.frames.at(-1)?.loose === true;
}

/** Makes a token a block of its own. */
export function placeBlock(scanner: Scanner, token: Token): void {
  const { masked } = scanner;
  const blank = scanner.inHtml ? `\n${scanner.prefix}` : '';
  scanner.inHtml = false;
  replace(masked, token.start, token.end, blank + blockMarker(masked, token));
}

export function breakLine(scanner: Scanner, start: number, end = start): void {
  replace(scanner.masked, start, end, `\n${scanner.prefix}`);
}

export function openFrame(scanner: Scanner, name: string, loose: boolean, entries = false): void {
  const { frames, prefix, containers } = scanner;
  frames.push({ name, prefix, floor: containers.length, loose: loose || isLoose(scanner), entries });
}

/** Closes a frame, with all that was opened inside it. */
export function closeFrame(scanner: Scanner, index: number): void {
  const [frame] = scanner.frames.splice(index);
  if (!frame) return;
  scanner.containers.length = Math.min(scanner.containers.length, frame.floor);
  scanner.prefix = frame.prefix;
}
