import type { Html } from 'mdast';
import type { Json } from '../../../theme/model/prose.ts';
import { escapeAttribute, escapeText } from '../escape.ts';
import { addMark, type LinkMark, markAttribute } from '../marks.ts';
import { urlAttributes, voidElements } from '../scan/elements.ts';
import type { Tag } from '../scan/tag.ts';
import { locate, type Page, type Source } from '../source.ts';
import { propValue } from './props.ts';

const htmlNames: Record<string, string> = { className: 'class', htmlFor: 'for' };
const unitless =
  /^(?:opacity|z-index|font-weight|line-height|flex(?:-grow|-shrink)?|order|zoom|aspect-ratio|grid-(?:row|column)|--.*)$/;

export function htmlNode(page: Page, value: string): Html {
  page.hasHtml = true;
  return { type: 'html', value };
}

/** Writes a tag as plain HTML. `near` is its rough place, for a tag whose offsets are not those of the source. */
export function writeTag(source: Source, tag: Tag, near?: number): string {
  if (tag.closing) return `</${tag.name}>`;
  const { page } = source;
  const element = tag.name.toLowerCase();
  let html = `<${tag.name}`;
  let content = '';
  let link: LinkMark | undefined;
  for (const attribute of tag.attributes) {
    const { start, end } = attribute;
    const value = propValue(source, tag, { ...attribute, start: near ?? start });
    const name = Object.hasOwn(htmlNames, attribute.name) ? htmlNames[attribute.name] : attribute.name.toLowerCase();
    if (value === undefined || value === null || value === false || name === markAttribute) continue;
    const text = name === 'style' && typeof value === 'object' ? writeStyle(value) : String(value);
    if (name === 'children') content = escapeText(text);
    else html += value === true ? ` ${name}` : ` ${name}="${escapeAttribute(text)}"`;
    if (name === 'id' || (name === 'name' && element === 'a')) page.ids.add(text);
    if (!urlAttributes.get(element)?.includes(name ?? '')) continue;
    link ??= { type: 'link', at: locate(source, near ?? tag.start) };
    if (near === undefined && (name === 'href' || name === 'src'))
      source.cuts.push({ start, end, link, around: ['"', '"'] });
  }
  if (link) html += ` ${markAttribute}="${addMark(page, link)}"`;
  // JSX lets any element close itself, and HTML does not.
  return tag.selfClosing && !voidElements.has(element) ? `${html}>${content}</${tag.name}>` : `${html}>`;
}

function writeStyle(style: Json[] | Record<string, Json>): string {
  const declarations = Object.entries(style).map(([key, value]) => {
    const name = key.startsWith('--') ? key : key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return `${name}:${value}${typeof value === 'number' && value !== 0 && !unitless.test(name) ? 'px' : ''}`;
  });
  return declarations.join(';');
}
