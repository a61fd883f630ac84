import { limits } from '../../limits.ts';
import { tooDeep } from '../refusal.ts';
import { locate, type Source } from '../source.ts';
import { closedTag, scanContent } from './blocks.ts';
import { closedAdmonition, scanDirective } from './directives.ts';
import { createDraft, replace } from './draft.ts';
import { enterLine, type Line } from './indentation.ts';
import { scanModuleLine } from './modules.ts';
import { isLoose, lineEnd, type Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';
import { scanFence, scanRawBlock } from './verbatim.ts';

/** By a line's first character. Each gives the offset at which it stopped, or nothing if the line is not its own. */
const lineScanners: Record<string, (scanner: Scanner, line: Line) => number | undefined> = {
  '`': scanFence,
  '~': scanFence,
  ':': scanDirective,
  '<': scanRawBlock,
  i: scanModuleLine,
  e: scanModuleLine,
};

/**
 * Turns a source into plain GFM, by putting markers in place of admonitions, embeds, imports and components. So both
 * parsers read one language, and neither needs the directive or MDX extensions, which swallow `3:45` and `{id}`.
 */
export function scan(source: Source, mdx: boolean): string {
  const { source: text, copied: bodyStart } = source.draft;
  const { cuts, page } = source;
  const [cutCount, diagnosticCount] = [cuts.length, page.diagnostics.length];
  if (scanLines(source, mdx).lateImport) {
    [cuts.length, page.diagnostics.length] = [cutCount, diagnosticCount];
    source.draft = createDraft(text, bodyStart);
    scanLines(source, true);
  }
  return source.draft.text;
}

function scanLines(source: Source, mdx: boolean): Scanner {
  const { draft } = source;
  const text = draft.source;
  const lastOffsets = new Map<string, number>();
  const scanner: Scanner = {
    source,
    draft,
    text,
    mdx,
    frames: [],
    containers: [],
    prefix: '',
    inHtml: false,
    lastOffsets,
  };
  for (let start = draft.copied; start < text.length; ) {
    const end = scanLine(scanner, start);
    if (scanner.frames.length > limits.markdownDepth) throw tooDeep(locate(source, start));
    start = end + 1;
  }
  replace(draft, text.length, text.length, '');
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
  return lineScanners[text[line.content] ?? '']?.(scanner, line) ?? scanContent(scanner, line.content, end);
}

/** The index of the frame that a line closes at its start, or -1. */
function closedFrame(scanner: Scanner, start: number, end: number): number {
  const first = start + (matchAt(/[ \t>]*/y, scanner.text, start)?.[0].length ?? 0);
  return scanner.text[first] === ':'
    ? closedAdmonition(scanner, scanner.text.slice(first, end))
    : closedTag(scanner, first);
}
