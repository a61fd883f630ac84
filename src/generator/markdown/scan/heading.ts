import type { Line } from './indentation.ts';
import { scanInline } from './inline.ts';
import { inlineMarker, replace } from './mask.ts';
import type { Scanner } from './scanner.ts';
import { matchAt } from './tag.ts';

const hashes = /#{1,6}[ \t]/y;
const underline = /\n[ \t>]*(?:=+|-+)[ \t]*$/my;
const idForms = [
  String.raw`\\?\{#([^\s{}]+?)\\?\}`,
  String.raw`\{\s*/\*\s*#(\S+?)(?:\s(?:(?!\*/).)*)?\*/\s*\}`,
  String.raw`<!--\s*#(\S+?)(?:\s(?:(?!-->).)*)?-->`,
];
const idAtEnd = new RegExp(`(?:${idForms.join('|')})(?=[ \\t#]*$)`);
const longestId = 1000;

/**
 * Reads a heading that ends with its id: `{#id}`, or a comment that starts with `#id`. The id is masked, so that no
 * character of it is read as Markdown.
 */
export function scanHeading(scanner: Scanner, { content, end }: Line): number | undefined {
  const { text, masked } = scanner;
  if (scanner.inHtml || !(matchAt(hashes, text, content) || matchAt(underline, text, end))) return undefined;
  const from = Math.max(content, end - longestId);
  const match = idAtEnd.exec(text.slice(from, end));
  if (!match) return undefined;
  const start = from + match.index;
  const id = (match[1]?.replace(/\\(?=[!-/:-@[-`{-~])/g, '') ?? match[2] ?? match[3] ?? '').normalize();
  const stop = scanInline(scanner, content, start);
  if (stop > start) return stop;
  const span = { start, end: start + match[0].length };
  replace(masked, span.start, span.end, inlineMarker(masked, { kind: 'id', id, ...span }));
  return end;
}
