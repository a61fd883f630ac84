import type { RootContent } from 'mdast';
import { fillVariables } from '../../variables.ts';
import { escapeAttribute } from '../escape.ts';
import { blockElements, isElement, standaloneElements } from '../scan/elements.ts';
import { matchAt, readTag, type Tag } from '../scan/tag.ts';
import type { Source } from '../source.ts';
import { htmlNode, writeTag } from './html.ts';

/** The state of one file's HTML, which the parser hands over in pieces. */
export interface HtmlContext {
  source: Source;
  /** How each of its tags starts, in lower case: `<a` and `</a`. */
  tags: Set<string>;
  /** How many `<svg>` and `<math>` elements are open. They have tags of their own. */
  foreign: number;
}

/** Whether a tag is markup. `<token>` is not, and neither is a bare `<label>` or `<source>` that nothing closes. */
function isMarkup(tag: Tag, context: HtmlContext, inline: boolean): boolean {
  const name = tag.name.toLowerCase();
  if (context.foreign === 0 && !isElement(tag.name)) return false;
  const markup =
    tag.selfClosing ||
    tag.attributes.some(({ text, expression }) => (text ?? expression) !== undefined) ||
    context.tags.has(tag.closing ? `<${name}` : `</${name}`) ||
    (standaloneElements.has(name) && tag.name !== 'P') ||
    (!inline && blockElements.has(name));
  if (markup && (name === 'svg' || name === 'math') && !tag.selfClosing) {
    context.foreign = Math.max(0, context.foreign + (tag.closing ? -1 : 1));
  }
  return markup;
}

const notable = /<!--(?:-?>|.*?(?:-->|$))|<|\{\{\s*(\w+)\s*\}\}/gs;

/** Raw HTML without its comments, with variables filled in, and with whatever is not markup turned into text. */
export function rewriteHtml(context: HtmlContext, value: string, start: number, inline: boolean): RootContent[] {
  const { source } = context;
  const { page, draft } = source;
  let [html, at, cursor] = ['', 0, start];
  // The parser takes indentation and quote marks off, so each piece is looked up again in the source.
  const find = (typed: string): number => {
    const found = draft.source.slice(cursor, start + 2 * value.length + 1000).indexOf(typed);
    if (found >= 0) cursor += found + typed.length;
    return found < 0 ? -1 : cursor - typed.length;
  };
  for (let match = matchAt(notable, value, at); match; match = matchAt(notable, value, at)) {
    const [typed, variable] = match;
    const tag = typed === '<' ? readTag(value, match.index) : undefined;
    html += value.slice(at, match.index);
    at = match.index + typed.length;
    if (variable)
      html += Object.hasOwn(page.variables, variable) ? escapeAttribute(`${page.variables[variable]}`) : typed;
    else if (typed !== '<') {
      const found = find('<!--');
      if (found >= 0) cursor = typed.endsWith('-->') ? draft.source.indexOf('-->', found) + 3 : found + typed.length;
      if (found >= 0) source.cuts.push({ start: found, end: cursor });
    } else if (tag && isMarkup(tag, context, inline)) {
      const found = tag.attributes.length > 0 ? find(value.slice(tag.start, tag.end).split('\n')[0] ?? '') : -1;
      const original = found < 0 ? undefined : readTag(draft.source, found);
      const same = original?.attributes.length === tag.attributes.length;
      html += same && original ? writeTag(source, original) : writeTag(source, tag, start);
      at = rawTextEnd(value, tag);
      html += value.slice(tag.end, at);
    } else if (tag && tag.end - tag.start === value.length)
      return [{ type: 'text', value: fillVariables(value, page.variables) }];
    else html += '&lt;';
  }
  html += value.slice(at);
  return html.trim() ? [htmlNode(page, html)] : [];
}

/** The text of a script or a style sheet is not HTML. */
function rawTextEnd(value: string, tag: Tag): number {
  if (tag.closing || tag.selfClosing || !/^(?:script|style)$/i.test(tag.name)) return tag.end;
  const length = value.slice(tag.end).search(/<\/(?:script|style)/i);
  return length < 0 ? value.length : tag.end + length;
}
