import { limits } from '../../limits.ts';
import { tooDeep } from '../refusal.ts';
import { locate } from '../source.ts';
import { replace } from './draft.ts';
import { isLoose, type Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';

/** A line, past its indentation, quote marks and list markers. */
export interface Line {
  start: number;
  content: number;
  end: number;
  quotes: number;
  /** The column of the innermost list item's content. */
  margin: number;
  /** The columns of indentation that were taken off. */
  shift: number;
  /** Whether it is indented enough to be code. */
  indented: boolean;
}

const container = /(?:>|(?:[-+*]|\d{1,9}[.)]|\[\^[^\]\s]+\]:)(?=[ \t]))[ \t]*/y;
const ruler = /([-*])(?:[ \t]*\1){2,}[ \t]*$/my;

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

/** Follows the open list items, and takes off the indentation that MDX ignores and CommonMark would read as code. */
export function enterLine(scanner: Scanner, start: number, first: number, end: number, closes?: number): Line {
  const { text, items, frames } = scanner;
  const indent = columns(text, start, first);
  const floor = frames.at(-1)?.loose ? (frames.at(-1)?.floor ?? 0) : 0;
  while (items.length > floor && (items.at(-1)?.typed ?? 0) > indent) items.pop();
  const item = items[(closes ?? items.length) - 1];
  const loose = closes !== undefined || isLoose(scanner);
  const drafted = loose ? (item?.drafted ?? 0) : indent - (item ? item.typed - item.drafted : 0);
  if (drafted !== indent) replace(scanner.draft, start, first, ' '.repeat(drafted));

  const indented = drafted - (item?.drafted ?? 0) >= 4;
  const line = { start, content: first, end, quotes: 0, margin: item?.typed ?? 0, shift: indent - drafted, indented };
  scanner.prefix = ' '.repeat(drafted);
  if (!indented) enterContainers(scanner, line);
  return line;
}

function enterContainers(scanner: Scanner, line: Line): void {
  const { text, items } = scanner;
  let depth = items.length;
  for (let match = matchAt(container, text, line.content); match; match = matchAt(container, text, line.content)) {
    if (matchAt(ruler, text, line.content)) return;
    if (++depth > limits.markdownDepth) throw tooDeep(locate(scanner.source, line.start));
    const [typed] = match;
    line.content += typed.length;
    line.indented = typed.length - typed.trimEnd().length > 4 && !isLoose(scanner);
    if (typed[0] === '>') {
      line.quotes++;
      scanner.prefix += typed;
      continue;
    }
    const width = typed[0] === '[' ? 4 : typed.length;
    scanner.prefix += ' '.repeat(width);
    if (line.quotes > 0) continue;
    line.margin = scanner.prefix.length + line.shift;
    items.push({ typed: line.margin, drafted: scanner.prefix.length });
  }
}
