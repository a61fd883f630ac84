import { warning } from '../../diagnostics.ts';
import { locate } from '../source.ts';
import { columns, floorOf, type Line, type Margin, readMargin } from './indentation.ts';
import { scanInline } from './inline.ts';
import { nothingAt, replace } from './mask.ts';
import { isLoose, lineEnd, occursFrom, placeBlock, type Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';

const opening = /(`{3,})([^`\n]*)$|(~{3,})(.*)$/my;
const rawStart = /<!--|<(pre|script|style|textarea)(?=[\s>])/iy;

/** Passes over a fenced code block, and gives the offset of its end. An `mdx-code-block` only loses its fences. */
export function scanFence(scanner: Scanner, line: Line): number | undefined {
  const { text, masked } = scanner;
  const match = scanner.inHtml && !isLoose(scanner) ? null : matchAt(opening, text, line.content);
  if (!match) return undefined;
  const fence = match[1] ?? match[3] ?? '';
  const info = (match[2] ?? match[4] ?? '').trim();
  if (info === 'mdx-code-block' || (info === '' && scanner.wrapper && fence.startsWith(scanner.wrapper))) {
    scanner.wrapper = info ? fence : undefined;
    placeBlock(scanner, { ...nothingAt(line.content), end: line.end });
    return line.end;
  }
  if (scanner.inHtml) replace(masked, line.content, line.content, `\n${scanner.prefix}`);
  scanner.inHtml = false;

  const shift = isLoose(scanner) ? line.indent : 0;
  let end = line.end;
  while (end < text.length - 1) {
    const start = end + 1;
    const margin = readMargin(scanner, start, floorOf(scanner));
    if (margin.kept < scanner.containers.length) break;
    end = lineEnd(text, margin.content);
    if (margin.moved || shift > 0) reindent(scanner, start, margin, shift);
    const closes = margin.indent < shift + 4 && text.startsWith(fence, margin.content);
    if (closes && /^(?:`+|~+)\s*$/.test(text.slice(margin.content, end))) break;
  }
  return end;
}

/** Moves a line of code as far as its fence was moved, and keeps its own indentation as typed. */
function reindent({ text, masked }: Scanner, start: number, { content, indent, prefix }: Margin, shift: number): void {
  const width = columns(text, start, content) - Math.max(0, indent - shift);
  let at = start;
  while (at < content && columns(text, start, at) < width) at++;
  replace(masked, start, at, prefix);
}

/** Passes over a comment, or an element whose text is never Markdown, to the end of its last line. */
export function scanRawBlock(scanner: Scanner, line: Line): number | undefined {
  const { text, source } = scanner;
  const match = matchAt(rawStart, text, line.content);
  if (!match) return scanHead(scanner, line);
  const closer = match[1] ? `</${match[1]}>` : '-->';
  const closing = matchAt(new RegExp(closer, 'gi'), text, line.content);
  // What follows a comment on its line is HTML, and may hold components and other comments.
  if (closing && !match[1]) return scanInline(scanner, closing.index + closer.length, lineEnd(text, closing.index));
  if (closing) return lineEnd(text, closing.index);
  const message = `This ${match[1] ? `<${match[1]}>` : 'comment'} is never closed, so it takes the rest of the file.`;
  source.context.diagnostics.push(warning('unclosed-block', locate(source, line.content), message, `Add "${closer}".`));
  return text.length;
}

/** Docusaurus moves a `<head>` block to the page's head. It is no part of the text. */
function scanHead(scanner: Scanner, { content: start, end: limit }: Line): number | undefined {
  const { text, source } = scanner;
  const opens =
    source.context.guide && text.startsWith('<head>', start) && text.slice(start, limit).trim() === '<head>';
  if (!opens || !occursFrom(scanner, '\n</head>', start)) return undefined;
  const end = text.indexOf('\n</head>', start) + '\n</head>'.length;
  const remedy = 'Use front matter, such as "title" or "unlisted", or the Head part of the theme.';
  source.context.diagnostics.push(warning('ignored-head', locate(source, start), 'This <head> is left out.', remedy));
  placeBlock(scanner, { kind: 'nothing', start, end });
  return lineEnd(text, end);
}
