import { isComponent } from '../syntax/components.ts';
import { inlineMarker, nothingAt, replace, type Token } from './draft.ts';
import { isElement } from './elements.ts';
import { readElement } from './literal.ts';
import { lineEnd, occursFrom, type Scanner } from './scanner.ts';
import { isJsx, matchAt, type Tag } from './tag.ts';

const cjkLetter = '\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af';
const cjkPunctuation =
  '\\u3000-\\u3004\\u3008-\\u3020\\uff01-\\uff0f\\uff1a-\\uff20\\uff3b-\\uff40\\uff5b-\\uff65“”‘’…';
/** A bare URL, up to CJK punctuation or to a CJK word that follows it with no space. */
const urlBeforeCjk = new RegExp(
  `[^\\s<${cjkPunctuation}]{1,2000}?(?:(?=[${cjkPunctuation}])|(?<=[A-Za-z\\d)*])(?=[${cjkLetter}]))`,
  'y',
);
const notable =
  /\\.|`+|<\/?[A-Za-z]|\{\/\*|\{(?:' '|" ")\}|\{#[\w-]*_[\w-]*\}$|\{\{ *\w+ +\}\}|(?<![<"'=]|\]\(|\]: )\b(?:https?:\/\/|www\.)/g;

/**
 * Masks the components, JSX and MDX comments in a stretch of one line. It gives the offset at which it stopped: the
 * end, which moves when a tag runs over several lines, or a tag that closes an open block.
 */
export function scanInline(scanner: Scanner, start: number, limit: number): number {
  const { text, draft } = scanner;
  const line = text.slice(start, limit);
  const opened = new Set<string>();
  let at = 0;
  for (let match = matchAt(notable, line, at); match; match = matchAt(notable, line, at)) {
    const [typed] = match;
    const offset = start + match.index;
    at = match.index + typed.length;
    let token: Token | undefined;
    if (typed[0] === '`') at = codeSpanEnd(line, typed, at);
    // A heading's id, such as {#__init__}, holds no emphasis.
    else if (typed.startsWith('{#')) replace(draft, offset, start + at, typed.replaceAll('_', '\\_'));
    else if (typed[1] === '{' && typed[0] === '{') tightenVariable(scanner, typed, offset);
    // Formatters write {' '} in MDX to keep a space.
    else if (typed[2] === ' ' && typed[0] === '{') {
      if (scanner.mdx) replace(draft, offset, start + at, ' ');
    } else if (typed[0] === '{') token = readComment(scanner, offset);
    else if (typed[0] === '<') {
      const tag = readElement(scanner, offset);
      if (!tag) continue;
      if (!tag.closing) opened.add(tag.name);
      else if (!opened.has(tag.name) && scanner.frames.some(({ name }) => name === tag.name)) return offset;
      if (isMasked(scanner, tag)) token = { kind: 'tag', tag, start: offset, end: tag.end };
      else if (isElement(tag.name)) at = tag.end - start;
    } else if (typed[0] !== '\\' && matchAt(urlBeforeCjk, line, at)) token = nothingAt(start + urlBeforeCjk.lastIndex);
    if (!token) continue;
    replace(draft, token.start, token.end, inlineMarker(draft, token));
    if (token.end > limit) return scanInline(scanner, token.end, lineEnd(text, token.end));
    at = token.end - start;
  }
  return limit;
}

function isMasked(scanner: Scanner, tag: Tag): boolean {
  return isComponent(scanner.source, tag.name) || (isElement(tag.name) && isJsx(tag));
}

function codeSpanEnd(line: string, ticks: string, from: number): number {
  for (let at = line.indexOf(ticks, from); at >= 0; at = line.indexOf(ticks, at)) {
    const start = at;
    while (line[at] === '`') at++;
    if (at - start === ticks.length) return at;
  }
  return from;
}

/** An MDX comment. One that holds only `#id` is a heading's id, and stays. */
function readComment(scanner: Scanner, start: number): Token | undefined {
  const { text, source } = scanner;
  if (!source.page.guide || !occursFrom(scanner, '*/}', start + 3)) return undefined;
  if (matchAt(/\{\/\*\s*#\S+\s*\*\/\}/y, text, start)) return undefined;
  const end = text.indexOf('*/}', start + 3) + 3;
  source.cuts.push({ start, end });
  return { kind: 'nothing', start, end };
}

/** `{{ name }}` loses its spaces, which would end the URL of a link. */
function tightenVariable({ source, draft }: Scanner, typed: string, start: number): void {
  const tight = typed.replaceAll(' ', '');
  if (Object.hasOwn(source.page.variables, tight.slice(2, -2))) replace(draft, start, start + typed.length, tight);
}
