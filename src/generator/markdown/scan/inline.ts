import { scanBraces } from './braces.ts';
import { readHtmlComment } from './comments.ts';
import { isComponent } from './components.ts';
import { isElement } from './elements.ts';
import { readElement } from './literal.ts';
import { inlineMarker, nothingAt, plainTilde, replace, type Token } from './mask.ts';
import { lineEnd, type Scanner } from './scanner.ts';
import { isJsx, matchAt, type Tag } from './tag.ts';

const cjkLetter = '\\u3040-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7af';
const cjkPunctuation =
  '\\u3000-\\u3004\\u3008-\\u3020\\uff01-\\uff0f\\uff1a-\\uff20\\uff3b-\\uff40\\uff5b-\\uff65“”‘’…';
/** A bare URL, up to CJK punctuation or to a CJK word that follows it with no space. */
const urlBeforeCjk = new RegExp(
  `[^\\s<${cjkPunctuation}]{1,2000}?(?:(?=[${cjkPunctuation}])|(?<=[A-Za-z\\d)*])(?=[${cjkLetter}]))`,
  'y',
);
const notable = /\\.|`+|<\/?[A-Za-z]|<!--|\{(?:\{ *\w+ *\}\})?|~+|(?<![<"'=]|\]\(|\]: )\b(?:https?:\/\/|www\.)/g;
/** A single tilde before a number or between two words means "about" or "to", as in `1~3`. */
const rangeTilde = /~(?=[\p{N}\p{Sc}])|(?<=[\p{L}\p{N}])~(?=\p{L})/uy;

/**
 * Masks the components, JSX, expressions and comments in a stretch of one line. It gives the offset at which it stopped: the
 * end, which moves when a tag runs over several lines, or a tag that closes an open block.
 */
export function scanInline(scanner: Scanner, start: number, limit: number): number {
  const { text, masked } = scanner;
  const line = text.slice(start, limit);
  const opened = new Set<string>();
  let at = 0;
  for (let match = matchAt(notable, line, at); match; match = matchAt(notable, line, at)) {
    const [typed] = match;
    const offset = start + match.index;
    at = match.index + typed.length;
    let token: Token | undefined;
    if (typed[0] === '`') at = codeSpanEnd(line, typed, at);
    else if (typed.startsWith('{{')) tightenVariable(scanner, typed, offset);
    else if (typed === '{') token = scanBraces(scanner, offset);
    else if (typed === '<!--') token = readHtmlComment(scanner, offset);
    else if (typed[0] === '~') {
      if (typed === '~' && matchAt(rangeTilde, text, offset)) replace(masked, offset, offset + 1, plainTilde);
    } else if (typed[0] === '<') {
      const tag = readElement(scanner, offset);
      if (!tag) continue;
      if (!tag.closing) opened.add(tag.name);
      else if (!opened.has(tag.name) && scanner.frames.some(({ name }) => name === tag.name)) return offset;
      if (isMasked(scanner, tag)) token = { kind: 'tag', tag, start: offset, end: tag.end };
      else if (isElement(tag.name)) at = tag.end - start;
    } else if (typed[0] !== '\\' && matchAt(urlBeforeCjk, line, at)) token = nothingAt(start + urlBeforeCjk.lastIndex);
    if (!token) continue;
    replace(masked, token.start, token.end, inlineMarker(masked, token));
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

/** `{{ name }}` loses its spaces, which would end the URL of a link. */
function tightenVariable({ source, masked }: Scanner, typed: string, start: number): void {
  const tight = typed.replaceAll(' ', '');
  if (tight !== typed && Object.hasOwn(source.context.variables, tight.slice(2, -2)))
    replace(masked, start, start + typed.length, tight);
}
