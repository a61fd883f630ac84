import type { Element } from 'hast';
import type { ProseNode } from '../../../theme/model/prose.ts';
import type { HeadingMark } from '../marks.ts';
import { convertInto } from './convert.ts';
import type { State } from './state.ts';
import { foldSpace, textOf } from './text.ts';

export function convertHeading(state: State, node: Element, { top }: HeadingMark): void {
  const id = String(node.properties.id ?? '');
  const { prose } = state;
  const text = foldSpace(textOf(node));
  const children: ProseNode[] = [];
  const level = Number(node.tagName.slice(1));
  const heading = { type: 'heading' as const, level, id, text, children };
  const before = state.section.text;
  convertInto(state, node.children, children, top ? undefined : heading);
  state.section.text = before;
  if (top) {
    prose.title = { text, nodes: children };
    // Links to the title's explicit id still arrive.
    if (id) state.out.push({ type: 'element', tagName: 'span', properties: { id }, children: [] });
    return;
  }
  if (level === 1) prose.hasH1 = true;
  if (level > 1 || !state.page.guide) state.headings.push(heading);
  state.section = { anchor: id, title: text, text: '' };
  prose.sections.push(state.section);
}
