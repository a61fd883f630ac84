import { limits } from '../../limits.ts';
import { tooDeep } from '../refusal.ts';
import { locate, type Source } from '../source.ts';
import { closedTag, scanContent } from './blocks.ts';
import { closedAdmonition, scanDirective } from './directives.ts';
import { enterLine, type Line, skipSpace } from './indentation.ts';
import { scanModuleLine } from './modules.ts';
import { lineEnd, type Scanner } from './scanner.ts';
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
  const { draft } = source;
  const text = draft.source;
  const lastEndTags = new Map<string, number>();
  const scanner: Scanner = { source, draft, text, mdx, frames: [], items: [], prefix: '', inHtml: false, lastEndTags };
  for (let start = draft.copied; start < text.length; ) {
    const end = scanLine(scanner, start);
    if (scanner.frames.length > limits.markdownDepth) throw tooDeep(locate(source, start));
    start = end + 1;
  }
  return draft.text + text.slice(draft.copied);
}

function scanLine(scanner: Scanner, start: number): number {
  const { text, frames } = scanner;
  const first = skipSpace(text, start);
  const end = lineEnd(text, first);
  if (first === end) {
    scanner.inHtml = false;
    return end;
  }
  const closed = text[first] === ':' ? closedAdmonition(scanner, text.slice(first, end)) : closedTag(scanner, first);
  const line = enterLine(scanner, start, first, end, frames[closed]?.floor);
  if (line.content === end) scanner.inHtml = false;
  if (line.indented && !scanner.inHtml) return end;
  return lineScanners[text[line.content] ?? '']?.(scanner, line) ?? scanContent(scanner, line.content, end);
}
