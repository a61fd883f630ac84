import { limits } from '../../limits.ts';
import { tooDeep } from '../refusal.ts';
import { locate } from '../source.ts';
import { replace } from './mask.ts';
import { isLoose, type Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';

/** A line, past its indentation, quote marks and list markers. */
export interface Line {
  start: number;
  content: number;
  end: number;
  /** The columns of indentation inside its innermost quote or list item. */
  indent: number;
}

/** How far a line stays inside the open quotes and list items. */
export interface Margin {
  kept: number;
  /** The offset of what follows, and its indentation. */
  content: number;
  indent: number;
  /** The margin as the parser is to see it, and whether that moves the line. */
  prefix: string;
  moved: boolean;
}

const marker = /(?:>|(?:[-+*]|\d{1,9}[.)]|\[\^[^\]\s]+\]:)(?=[ \t]))[ \t]*/y;
const ruler = /([-*])(?:[ \t]*\1){2,1000}[ \t]*$/my;

export function skipSpace(text: string, from: number): number {
  let at = from;
  while (text[at] === ' ' || text[at] === '\t') at++;
  return at;
}

export function columns(text: string, start: number, end: number): number {
  let width = 0;
  for (let at = start; at < end; at++) width += text[at] === '\t' ? 4 - (width % 4) : 1;
  return width;
}

/**
 * Matches the start of a line against the open quotes and list items. The first `floor` of them are around a tag that is
 * still open, so the line stays in those list items even if it is not indented.
 */
export function readMargin({ text, containers }: Scanner, start: number, floor: number): Margin {
  const margin = { kept: 0, content: skipSpace(text, start), indent: 0, prefix: '', moved: false };
  margin.indent = columns(text, start, margin.content);
  for (const container of containers) {
    if (container.quote) {
      if (text[margin.content] !== '>') break;
      const after = margin.content + 1;
      margin.content = skipSpace(text, after);
      margin.indent = Math.max(0, columns(text, start, margin.content) - columns(text, start, after) - 1);
    } else {
      const short = margin.indent < container.typed && (text[margin.content] ?? '\n') !== '\n';
      if (short && margin.kept >= floor) break;
      margin.moved ||= short || container.typed !== container.prefix.length;
      margin.indent = Math.max(0, margin.indent - container.typed);
    }
    margin.prefix += container.prefix;
    margin.kept++;
  }
  return margin;
}

export function floorOf({ frames }: Scanner): number {
  const frame = frames.at(-1);
  return frame?.loose ? frame.floor : 0;
}

/**
 * Follows the open quotes and list items, and takes off the indentation that MDX ignores and CommonMark would read as
 * code. `closes` is the floor of the frame that the line closes.
 */
export function enterLine(scanner: Scanner, start: number, end: number, closes?: number): Line {
  const { containers, masked } = scanner;
  if (closes !== undefined) containers.length = Math.min(closes, containers.length);
  const { kept, content, indent, prefix, moved } = readMargin(scanner, start, closes ?? floorOf(scanner));
  const loose = closes !== undefined || isLoose(scanner);
  if (kept < containers.length) containers.length = kept;
  scanner.prefix = prefix;
  if (content < end && (moved || (loose && indent > 0)))
    replace(masked, start, content, prefix + ' '.repeat(loose ? 0 : indent));
  const line = { start, content, end, indent };
  if (content < end) enterContainers(scanner, line, loose);
  return line;
}

function enterContainers(scanner: Scanner, line: Line, loose: boolean): void {
  const { text, containers } = scanner;
  while (loose || line.indent < 4) {
    const typed = matchAt(marker, text, line.content)?.[0];
    if (!typed || matchAt(ruler, text, line.content)) return;
    const quote = typed[0] === '>';
    const gap = typed.length - typed.trimEnd().length;
    // Past the first space, a wide gap is indentation.
    const indent = quote || gap > 4 ? Math.max(0, gap - 1) : 0;
    const width = typed[0] === '[' ? 4 : typed.length - indent;
    const prefix = quote ? '> ' : ' '.repeat(width + (loose || typed[0] === '[' ? 0 : line.indent));
    containers.push({ quote, typed: line.indent + width, prefix });
    if (containers.length > limits.markdownDepth) throw tooDeep(locate(scanner.source, line.start));
    scanner.prefix += prefix;
    line.content += typed.length;
    line.indent = indent;
    if (loose && indent > 0) replace(scanner.masked, line.content - indent, line.content, '');
  }
}
