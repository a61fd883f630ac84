import type { Html } from 'mdast';
import { escapeAttribute, escapeText } from '../../../shared/escape.ts';
import type { Json } from '../../../theme/model/prose.ts';
import { readProps } from '../props.ts';
import { placeAttribute } from '../raw-html.ts';
import { urlAttributes, voidElements } from '../scan/elements.ts';
import type { Tag } from '../scan/tag.ts';
import { locate, type ParseContext, type Source } from '../source.ts';
import { readAttributes } from './jsx.ts';

const htmlNames: Record<string, string> = { className: 'class', htmlFor: 'for' };
const unitless =
  /^(?:opacity|z-index|font-weight|line-height|flex(?:-grow|-shrink)?|order|zoom|aspect-ratio|grid-(?:row|column)|--.*)$/;

export function htmlNode(context: ParseContext, value: string): Html {
  context.hasHtml = true;
  return { type: 'html', value };
}

/** Writes a tag as plain HTML. `offset` is where it starts in the source. */
export function writeTag(source: Source, tag: Tag, offset: number = tag.start): string {
  if (tag.closing) return `</${tag.name}>`;
  const { context } = source;
  const element = tag.name.toLowerCase();
  const attributes = readAttributes(source, tag, offset);
  let html = `<${tag.name}`;
  let content = '';
  for (const [prop, value] of Object.entries(readProps(context, { name: tag.name, attributes }))) {
    const name = (Object.hasOwn(htmlNames, prop) && htmlNames[prop]) || prop.toLowerCase();
    if (value === null || value === false || name.startsWith('data-gatefold')) continue;
    const text = name === 'style' && typeof value === 'object' ? writeStyle(value) : String(value);
    if (name === 'children') content = escapeText(text);
    else html += value === true ? ` ${name}` : ` ${name}="${escapeAttribute(text)}"`;
    if (name === 'id' || (name === 'name' && element === 'a')) context.ids.reserve(text);
  }
  if (context.guide && urlAttributes.has(element)) html += placeAttribute(locate(source, offset));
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
