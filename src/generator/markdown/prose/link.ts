import type { Element } from 'hast';
import type { ProseNode } from '../../../theme/model/prose.ts';
import type { Mark } from '../marks.ts';
import { convertInto } from './convert.ts';
import { addHole } from './holes.ts';
import type { State } from './state.ts';

export function convertLink(state: State, node: Element, url: string, mark: Mark | undefined): void {
  const kind = node.tagName === 'a' ? 'link' : 'image';
  const { file, line, column } = mark?.type === 'link' ? mark.at : state.at;
  const target = state.prose.references.push({ file, line, column, kind, url }) - 1;
  if (mark?.type === 'link') mark.reference = target;
  node.properties[kind === 'link' ? 'href' : 'src'] = undefined;
  const attributes = attributesOf(state, node);
  if (kind === 'image') {
    const sized = node.properties.width !== undefined || node.properties.height !== undefined;
    addHole(state, { add: { type: 'image', target, attributes, sized } });
    return;
  }
  const children: ProseNode[] = [];
  convertInto(state, node.children, children, { type: 'link', target, attributes, children });
}

function attributesOf({ page }: State, { properties }: Element): string {
  if (Object.values(properties).every((value) => value === undefined)) return '';
  const html = page.pipeline.stringify({
    type: 'root',
    children: [{ type: 'element', tagName: 'br', properties, children: [] }],
  });
  return html.slice('<br'.length, -1);
}
