import { limits } from '../../limits.ts';
import { tooDeep } from '../refusal.ts';
import { locate, type Source } from '../source.ts';
import { closedTag, scanContent } from './blocks.ts';
import { scanLinkComment, scanTruncate } from './comments.ts';
import { closedContainer, scanDirective } from './directives.ts';
import { scanHeading } from './heading.ts';
import { enterLine, type Line } from './indentation.ts';
import { createMasked, replace } from './mask.ts';
import { scanModuleLine } from './modules.ts';
import { isLoose, lineEnd, type Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';
import { scanFence, scanRawBlock } from './verbatim.ts';

/** By a line's first character. Each gives the offset at which it stopped, or nothing if the line is not its own. */
const lineScanners: Record<string, (scanner: Scanner, line: Line) => number | undefined> = {
  '`': scanFence,
  '~': scanFence,
  ':': scanDirective,
  '<': (scanner, line) => scanTruncate(scanner, line) ?? scanRawBlock(scanner, line),
  '{': scanTruncate,
  '[': scanLinkComment,
  i: scanModuleLine,
  e: scanModuleLine,
};

/**
 * Turns a source into plain GFM, by putting markers in place of directives, imports, expressions and components. So both
 * parsers read one language, and neither needs the directive or MDX extensions, which swallow `3:45` and `{id}`.
 */
export function scan(source: Source): string {
  const { source: text, copied: bodyStart } = source.masked;
  const { diagnostics } = source.context;
  const diagnosticCount = diagnostics.length;
  if (scanLines(source, source.mdx).lateImport) {
    diagnostics.length = diagnosticCount;
    source.masked = createMasked(text, bodyStart);
    scanLines(source, true);
  }
  return source.masked.text;
}

function scanLines(source: Source, mdx: boolean): Scanner {
  const { masked } = source;
  const text = masked.source;
  const lastOffsets = new Map<string, number>();
  const scanner: Scanner = {
    source,
    masked,
    text,
    mdx,
    frames: [],
    containers: [],
    prefix: '',
    inHtml: false,
    lastOffsets,
  };
  for (let start = masked.copied; start < text.length; ) {
    const end = scanLine(scanner, start);
    if (scanner.frames.length > limits.markdownDepth) throw tooDeep(locate(source, start));
    start = end + 1;
  }
  replace(masked, text.length, text.length, '');
  return scanner;
}

function scanLine(scanner: Scanner, start: number): number {
  const { text, frames } = scanner;
  const end = lineEnd(text, start);
  const line = enterLine(
    scanner,
    start,
    end,
    frames.length > 0 ? frames[closedFrame(scanner, start, end)]?.floor : undefined,
  );
  if (line.content === end) {
    scanner.inHtml = false;
    return end;
  }
  const isCode = line.indent >= 4 && !scanner.inHtml && !isLoose(scanner) && closedFrame(scanner, start, end) < 0;
  if (isCode) return end;
  const stop = lineScanners[text[line.content] ?? '']?.(scanner, line) ?? scanHeading(scanner, line);
  return stop ?? scanContent(scanner, line.content, end);
}

/** The index of the frame that a line closes at its start, or -1. */
function closedFrame(scanner: Scanner, start: number, end: number): number {
  const first = start + (matchAt(/[ \t>]*/y, scanner.text, start)?.[0].length ?? 0);
  return scanner.text[first] === ':'
    ? closedContainer(scanner, scanner.text.slice(first, end))
    : closedTag(scanner, first);
}
