import { nothingAt, replace } from './draft.ts';
import { columns, type Line, skipSpace } from './indentation.ts';
import { isLoose, lineEnd, placeBlock, type Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';

const opening = /(`{3,})([^`\n]*)$|(~{3,})(.*)$/my;
const quoteMarks = /(?:[ \t]*>)*/y;
const rawStart = /<!--|<(pre|script|style|textarea)(?=[\s>])/iy;

/** Passes over a fenced code block, and gives the offset of its end. An `mdx-code-block` only loses its fences. */
export function scanFence(scanner: Scanner, line: Line): number | undefined {
  const { text, draft } = scanner;
  const match = scanner.inHtml && !isLoose(scanner) ? null : matchAt(opening, text, line.content);
  if (!match) return undefined;
  const fence = match[1] ?? match[3] ?? '';
  const info = (match[2] ?? match[4] ?? '').trim();
  if (info === 'mdx-code-block' || (info === '' && scanner.wrapper && fence.startsWith(scanner.wrapper))) {
    scanner.wrapper = info ? fence : undefined;
    scanner.source.cuts.push({ start: line.content, end: line.end });
    placeBlock(scanner, { ...nothingAt(line.content), end: line.end });
    return line.end;
  }
  if (scanner.inHtml) replace(draft, line.content, line.content, `\n${scanner.prefix}`);
  scanner.inHtml = false;

  const margin = isLoose(scanner) ? 0 : line.margin;
  let end = line.end;
  while (end < text.length) {
    const start = end + 1;
    const marks = line.quotes > 0 ? (matchAt(quoteMarks, text, start)?.[0] ?? '') : '';
    if (line.quotes > 0 && marks.split('>').length <= line.quotes) break;
    const first = skipSpace(text, start + marks.length);
    const indent = columns(text, start, first);
    const next = lineEnd(text, first);
    if (first < next && indent < margin) break;
    end = next;
    if (line.shift !== 0 || indent < line.margin) reindent(scanner, line, start, first);
    const near = indent < scanner.prefix.length + line.shift + 4;
    if (near && text.startsWith(fence, first) && /^(?:`+|~+)\s*$/.test(text.slice(first, end))) break;
  }
  return end;
}

/** Moves a line of code as far as its fence was moved, and keeps its own indentation as typed. */
function reindent(scanner: Scanner, fence: Line, start: number, first: number): void {
  if (fence.quotes > 0) return;
  const width = scanner.prefix.length + fence.shift;
  let at = start;
  while (at < first && columns(scanner.text, start, at) < width) at++;
  replace(scanner.draft, start, at, scanner.prefix);
}

/** Passes over a comment, or an element whose text is never Markdown, to the end of its last line. */
export function scanRawBlock(scanner: Scanner, line: Line): number | undefined {
  const { text } = scanner;
  const match = matchAt(rawStart, text, line.content);
  if (!match) return undefined;
  const closing = matchAt(new RegExp(match[1] ? `</${match[1]}>` : '-->', 'gi'), text, line.content);
  return closing ? lineEnd(text, closing.index) : text.length;
}
