import type { Element } from 'hast';
import type { ProseNode } from '../../../theme/model/prose.ts';
import type { Reference } from '../document.ts';
import { escapeAttribute } from '../escape.ts';
import type { Mark } from '../marks.ts';
import { urlAttributes, voidElements } from '../scan/elements.ts';
import { convertAll, convertInto } from './convert.ts';
import { addHole } from './holes.ts';
import type { State } from './state.ts';

/** Converts an element that names a page or a file. Gives false for any other. */
export function convertLink(state: State, node: Element, mark: Mark | undefined): boolean {
  const { tagName, properties } = node;
  const urls: [string, string][] = [];
  for (const name of urlAttributes.get(tagName) ?? []) {
    const key = name === 'srcset' ? 'srcSet' : name;
    const value = properties[key];
    if (typeof value !== 'string' || (tagName !== 'a' && tagName !== 'img' && value.startsWith('data:'))) continue;
    urls.push([name, value]);
    properties[key] = undefined;
  }
  const [first] = urls;
  if (!first) return false;
  const { file, line, column } = mark?.type === 'link' ? mark.at : state.at;
  const refer = (kind: Reference['kind'], url: string): number =>
    state.prose.references.push({ file, line, column, kind, url }) - 1;
  if (mark?.type === 'link') mark.reference = state.prose.references.length;

  if (tagName === 'a') {
    const children: ProseNode[] = [];
    const attributes = attributesOf(state, node);
    convertInto(state, node.children, children, {
      type: 'link',
      target: refer('link', first[1]),
      attributes,
      children,
    });
  } else if (tagName === 'img' && urls.at(-1)?.[0] === 'src') {
    const sized = properties.width !== undefined || properties.height !== undefined;
    const attributes = attributesOf(state, node);
    addHole(state, { add: { type: 'image', target: refer('image', first[1]), attributes, sized } });
  } else {
    const values = urls.map(([name, value]): [string, ProseNode[]] => {
      const kind = tagName === 'img' || name === 'srcset' || name === 'poster' ? 'image' : 'link';
      // In a srcset, each URL is followed by its size.
      const parts = name === 'srcset' ? value.split(/(?<=^\s*|,\s*)([^\s,]\S*[^\s,])/) : ['', value];
      return [
        name,
        parts.map((part, i) => (i % 2 ? { type: 'url', target: refer(kind, part) } : escapeAttribute(part))),
      ];
    });
    convertWith(state, node, values);
  }
  return true;
}

/** Converts an element, and adds attributes whose values are known only when the page is rendered. */
export function convertWith(state: State, node: Element, values: [string, ProseNode[]][]): void {
  const write = (value: string): number => state.out.push({ type: 'raw', value });
  write(`<${node.tagName}${attributesOf(state, node)}`);
  for (const [name, parts] of values) {
    write(` ${name}="`);
    for (const add of parts) addHole(state, { add });
    write('"');
  }
  write('>');
  convertAll(state, node.children);
  if (!voidElements.has(node.tagName)) write(`</${node.tagName}>`);
}

function attributesOf({ page }: State, { properties }: Element): string {
  if (Object.values(properties).every((value) => value === undefined)) return '';
  const html = page.pipeline.stringify({
    type: 'root',
    children: [{ type: 'element', tagName: 'br', properties, children: [] }],
  });
  return html.slice('<br'.length, -1);
}
