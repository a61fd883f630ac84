import type { Html, RootContent } from 'mdast';
import type { Json } from '../../../theme/model/prose.ts';
import { escapeAttribute } from '../escape.ts';
import { addMark, type LinkMark, markAttribute } from '../marks.ts';
import { isElement, standaloneElements, voidElements } from '../scan/elements.ts';
import { readTag, type Tag } from '../scan/tag.ts';
import { locate, type Page, type Source } from '../source.ts';
import { propValue } from './props.ts';

const urlAttributes: Record<string, string> = { a: 'href', img: 'src' };
const htmlNames: Record<string, string> = { className: 'class', htmlFor: 'for' };
const unitless =
  /^(?:opacity|z-index|font-weight|line-height|flex(?:-grow|-shrink)?|order|zoom|aspect-ratio|grid-(?:row|column)|--.*)$/;

export function htmlNode(page: Page, value: string): Html {
  page.hasHtml = true;
  return { type: 'html', value };
}

/** Writes a tag as plain HTML. `shift` turns the tag's offsets into those of the source. */
export function writeTag(source: Source, tag: Tag, shift = 0): string {
  if (tag.closing) return `</${tag.name}>`;
  const { page } = source;
  const element = tag.name.toLowerCase();
  let html = `<${tag.name}`;
  for (const attribute of tag.attributes) {
    const [start, end] = [attribute.start + shift, attribute.end + shift];
    const value = propValue(source, tag, { ...attribute, start });
    const name = Object.hasOwn(htmlNames, attribute.name) ? htmlNames[attribute.name] : attribute.name.toLowerCase();
    if (value === undefined || value === null || value === false || name === markAttribute) continue;
    const text = name === 'style' && typeof value === 'object' ? writeStyle(value) : String(value);
    html += value === true ? ` ${name}` : ` ${name}="${escapeAttribute(text)}"`;
    if (name === 'id' || (name === 'name' && element === 'a')) page.ids.add(text);
    if (name !== urlAttributes[element]) continue;
    const link: LinkMark = { type: 'link', at: locate(source, tag.start + shift) };
    source.cuts.push({ start, end, link, quoted: true });
    html += ` ${markAttribute}="${addMark(page, link)}"`;
  }
  // JSX lets any element close itself, and HTML does not.
  return tag.selfClosing && !voidElements.has(element) ? `${html}></${tag.name}>` : `${html}>`;
}

function writeStyle(style: Json[] | Record<string, Json>): string {
  const declarations = Object.entries(style).map(([key, value]) => {
    const name = key.startsWith('--') ? key : key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return `${name}:${value}${typeof value === 'number' && value !== 0 && !unitless.test(name) ? 'px' : ''}`;
  });
  return declarations.join(';');
}

/** The state of one file's HTML, which the parser hands over in pieces. */
export interface HtmlContext {
  /** The names of all its end tags. */
  closed: Set<string>;
  /** How many `<svg>` and `<math>` elements are open. They have tags of their own. */
  foreign: number;
}

/** Whether a tag is markup. `<token>` is not, and neither is a bare `<label>` or `<source>` that nothing closes. */
function isMarkup(tag: Tag, context: HtmlContext): boolean {
  const name = tag.name.toLowerCase();
  if (context.foreign === 0 && !isElement(tag.name)) return false;
  const whole = tag.attributes.some(({ text, expression }) => (text ?? expression) !== undefined) || tag.selfClosing;
  const markup = whole || context.closed.has(name) || (standaloneElements.has(name) && tag.name !== 'P');
  if (markup && (name === 'svg' || name === 'math') && !tag.selfClosing) {
    context.foreign = Math.max(0, context.foreign + (tag.closing ? -1 : 1));
  }
  return markup;
}

const notable = /<!--(?:-?>|.*?(?:-->|$))|<|\{\{\s*(\w+)\s*\}\}/gs;

/** Raw HTML without its comments, with variables filled in, and with whatever is not markup turned into text. */
export function rewriteHtml(source: Source, value: string, start: number, context: HtmlContext): RootContent[] {
  const { page, draft } = source;
  let [html, at, cursor] = ['', 0, start];
  // The parser takes indentation and quote marks off, so each piece is looked up again in the source.
  const find = (typed: string): number => {
    const found = draft.source.slice(cursor, cursor + value.length + 1000).indexOf(typed);
    if (found >= 0) cursor += found + typed.length;
    return found < 0 ? -1 : cursor - typed.length;
  };
  const pattern = new RegExp(notable);
  for (let match = pattern.exec(value); match; match = pattern.exec(value)) {
    const [typed, variable] = match;
    const tag = typed === '<' ? readTag(value, match.index) : undefined;
    html += value.slice(at, match.index);
    at = pattern.lastIndex;
    if (variable)
      html += Object.hasOwn(page.variables, variable) ? escapeAttribute(`${page.variables[variable]}`) : typed;
    else if (typed !== '<') {
      const found = find(typed);
      if (found >= 0) source.cuts.push({ start: found, end: cursor });
    } else if (tag && isMarkup(tag, context)) {
      const found = tag.attributes.length > 0 ? find(value.slice(tag.start, tag.end).split('\n')[0] ?? '') : -1;
      const original = found < 0 ? undefined : readTag(draft.source, found);
      const same = original?.attributes.length === tag.attributes.length;
      html += same && original ? writeTag(source, original) : writeTag({ ...source, cuts: [] }, tag, start);
      at = rawTextEnd(value, tag);
      html += value.slice(tag.end, at);
      pattern.lastIndex = at;
    } else if (tag && tag.end - tag.start === value.length) return [{ type: 'text', value }];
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
