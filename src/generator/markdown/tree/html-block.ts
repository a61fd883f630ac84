import type { RootContent } from 'mdast';
import { escapeAttribute } from '../../../shared/escape.ts';
import { fillVariables } from '../../variables.ts';
import { blockElements, isElement, standaloneElements } from '../scan/elements.ts';
import { unmaskTildes } from '../scan/mask.ts';
import { matchAt, readTag, type Tag } from '../scan/tag.ts';
import type { Source } from '../source.ts';
import { htmlNode, writeTag } from './html.ts';

/** The state of one file's HTML, which the parser hands over in pieces. */
export interface HtmlState {
  source: Source;
  /** How each of its tags starts, in lower case: `<a` and `</a`. */
  tags: Set<string>;
  /** How many `<svg>` and `<math>` elements are open. They have tags of their own. */
  foreign: number;
}

/** Whether a tag is markup. `<token>` is not, and neither is a bare `<label>` or `<source>` that nothing closes. */
function isMarkup(tag: Tag, state: HtmlState, inline: boolean): boolean {
  const name = tag.name.toLowerCase();
  if (state.foreign === 0 && !isElement(tag.name)) return false;
  const markup =
    tag.selfClosing ||
    tag.attributes.some(({ text, expression }) => (text ?? expression) !== undefined) ||
    state.tags.has(tag.closing ? `<${name}` : `</${name}`) ||
    (standaloneElements.has(name) && tag.name !== 'P') ||
    (!inline && blockElements.has(name));
  if (markup && (name === 'svg' || name === 'math') && !tag.selfClosing) {
    state.foreign = Math.max(0, state.foreign + (tag.closing ? -1 : 1));
  }
  return markup;
}

const notable = /<!--(?:-?>|.*?(?:-->|$))|<|\{\{\s*\w+\s*\}\}/gs;

/**
 * Raw HTML without its comments, with variables filled in, and with whatever is not markup turned into text. `start` is
 * its offset in the source.
 */
export function rewriteHtml(state: HtmlState, masked: string, start: number, inline: boolean): RootContent[] {
  const { source } = state;
  const { context } = source;
  const value = unmaskTildes(masked);
  let [html, at, cursor] = ['', 0, start];
  // The parser takes indentation and quote marks off, so a tag's place is looked up again in the source.
  const find = (tag: Tag): number => {
    const [firstLine = ''] = value.slice(tag.start, tag.end).split('\n', 1);
    const found = source.masked.source.slice(cursor, start + 2 * value.length + 1000).indexOf(firstLine);
    if (found < 0) return start;
    cursor += found + firstLine.length;
    return cursor - firstLine.length;
  };
  for (let match = matchAt(notable, value, at); match; match = matchAt(notable, value, at)) {
    const [typed] = match;
    const tag = typed === '<' ? readTag(value, match.index, source.js) : undefined;
    html += value.slice(at, match.index);
    at = match.index + typed.length;
    if (typed[0] === '{') html += escapeAttribute(fillVariables(typed, context.variables));
    else if (tag && isMarkup(tag, state, inline)) {
      at = rawTextEnd(value, tag);
      html += writeTag(source, tag, tag.attributes.length > 0 ? find(tag) : start) + value.slice(tag.end, at);
    } else if (tag && tag.end - tag.start === value.length) {
      return [{ type: 'text', value: fillVariables(value, context.variables) }];
    } else if (typed === '<') html += '&lt;';
  }
  html += value.slice(at);
  return html.trim() ? [htmlNode(context, html)] : [];
}

/** The text of a script or a style sheet is not HTML. */
function rawTextEnd(value: string, tag: Tag): number {
  if (tag.closing || tag.selfClosing || !/^(?:script|style)$/i.test(tag.name)) return tag.end;
  const length = value.slice(tag.end).search(/<\/(?:script|style)/i);
  return length < 0 ? value.length : tag.end + length;
}
