import { holdsBlocks, isComponent } from './components.ts';
import { blockElements, isElement, standaloneElements } from './elements.ts';
import { holdsMarkdown, standsAlone } from './html-blocks.ts';
import { skipSpace } from './indentation.ts';
import { scanInline } from './inline.ts';
import { readElement } from './literal.ts';
import { inlineMarker, nothingAt, replace } from './mask.ts';
import { breakLine, closeFrame, lineEnd, occursFrom, openFrame, placeBlock, type Scanner } from './scanner.ts';
import { isJsx, readTag, type Tag } from './tag.ts';

/** Gives each block-level tag of a line a line of its own, so that what lies between the tags is Markdown. */
export function scanContent(scanner: Scanner, start: number, limit: number): number {
  const { text } = scanner;
  let [at, end] = [start, limit];
  while (true) {
    const tag = text[at] === '<' ? readElement(scanner, at) : undefined;
    if (tag && tag.end > end) end = lineEnd(text, tag.end);
    let stop = tag && scanBlockTag(scanner, tag, end);
    if (stop === undefined) {
      stop = scanInline(scanner, tag ? enterOtherTag(scanner, tag, end) : at, end);
      if (stop <= at) return end;
      if (stop > end) end = lineEnd(text, stop);
    }
    at = skipSpace(text, stop);
    if (at >= end) return end;
    const closed = closedTag(scanner, at);
    scanner.prefix = scanner.frames[closed]?.prefix ?? scanner.prefix;
    breakLine(scanner, stop, at);
  }
}

/** The index of the frame that the tag at `offset` closes, or -1. */
export function closedTag(scanner: Scanner, offset: number): number {
  const name = scanner.text.startsWith('</', offset)
    ? readTag(scanner.text, offset, scanner.source.js)?.name
    : undefined;
  return name ? scanner.frames.findLastIndex((frame) => frame.name === name) : -1;
}

function scanBlockTag(scanner: Scanner, tag: Tag, end: number): number | undefined {
  const { text, source, masked } = scanner;
  const token = { kind: 'tag' as const, tag, start: tag.start, end: tag.end };
  if (tag.closing) {
    const closed = closedTag(scanner, tag.start);
    if (closed < 0) return undefined;
    closeFrame(scanner, closed);
    placeBlock(scanner, token);
    return tag.end;
  }
  const component = isComponent(source, tag.name);
  if (standsAlone(scanner, tag, end)) {
    placeBlock(scanner, token);
    return tag.end;
  }
  const block = component ? holdsBlocks(source, tag.name) : holdsMarkdown(scanner, tag);
  if (!block && !(component && skipSpace(text, tag.end) >= end)) return undefined;

  const length = tag.selfClosing || !block ? -1 : oneLineLength(text.slice(tag.end, end), tag.name);
  if (length < 0) {
    if (!tag.selfClosing && !occursFrom(scanner, `</${tag.name}`, tag.end)) return undefined;
    // An <li> or a <td> ends the one before it.
    if (standaloneElements.has(tag.name) && scanner.frames.at(-1)?.name === tag.name) scanner.frames.pop();
    placeBlock(scanner, token);
    if (!tag.selfClosing) openFrame(scanner, tag.name, true);
    return tag.end;
  }
  // An element that ends on its own line holds inline content. It is parsed as a paragraph, and unwrapped later.
  const stop = tag.end + length;
  const closing = readTag(text, text.lastIndexOf('</', stop - 1), source.js) ?? tag;
  placeBlock(scanner, nothingAt(tag.start));
  replace(masked, tag.start, tag.end, `\n${scanner.prefix}${inlineMarker(masked, token)}`);
  scanInline(scanner, tag.end, closing.start);
  const marker = inlineMarker(masked, { kind: 'tag', tag: closing, start: closing.start, end: stop });
  replace(masked, closing.start, stop, `${marker}\n${scanner.prefix}`);
  placeBlock(scanner, nothingAt(stop));
  return stop;
}

/** The length of `rest` up to and with the end tag of the element that was opened before it, or -1. */
function oneLineLength(rest: string, name: string): number {
  if (!rest.includes('</')) return -1;
  let depth = 1;
  for (const match of rest.matchAll(/<(\/?)([\w.]+)(?:>|(?=\s))/g)) {
    if (match[2] === name) depth += match[1] ? -1 : 1;
    if (depth === 0) return match[0].endsWith('>') ? match.index + match[0].length : -1;
  }
  return -1;
}

/** Notes an HTML block, or keeps a placeholder such as `<token>` from starting one. Gives the offset to go on from. */
function enterOtherTag(scanner: Scanner, tag: Tag, end: number): number {
  if (scanner.inHtml || isComponent(scanner.source, tag.name)) return tag.start;
  if (isElement(tag.name)) {
    const alone = skipSpace(scanner.text, tag.end) >= end;
    scanner.inHtml = !isJsx(tag) && (alone || blockElements.has(tag.name.toLowerCase()));
    return tag.start;
  }
  // In `[label]: <url>`, the angle brackets hold a link's URL.
  if (
    scanner.text
      .slice(Math.max(0, tag.start - 20), tag.start)
      .trimEnd()
      .endsWith(']:')
  )
    return tag.start;
  const token = { kind: 'text' as const, start: tag.start, end: tag.start + 1 };
  replace(scanner.masked, token.start, token.end, inlineMarker(scanner.masked, token));
  return token.end;
}
