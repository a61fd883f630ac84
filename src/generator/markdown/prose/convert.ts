import type { Element, Root, RootContent } from 'hast';
import type { ProseNode } from '../../../theme/model/prose.ts';
import type { Location } from '../../diagnostics.ts';
import { limits } from '../../limits.ts';
import { markProperty } from '../marks.ts';
import { tooDeep } from '../refusal.ts';
import { blockElements } from '../scan/elements.ts';
import type { Page } from '../source.ts';
import { convertBlock } from './block.ts';
import { convertFootnote } from './footnote.ts';
import { convertHeading } from './heading.ts';
import { addHole, fillHoles, labelHtml } from './holes.ts';
import { convertLink } from './link.ts';
import type { Prose, State } from './state.ts';
import { nameCheckbox } from './task.ts';
import { foldSpace, textOf } from './text.ts';

/** Turns HTML into prose, and gathers its links, headings, anchors and text on the way. */
export function toProse(page: Page, tree: Root, at: Location): Prose {
  const section = { anchor: '', title: '', text: '' };
  const prose: Prose = {
    nodes: [],
    title: undefined,
    hasH1: false,
    summary: '',
    headings: [],
    anchors: [],
    references: [],
    sections: [section],
  };
  const state: State = { page, at, prose, steps: [], out: [], section, headings: [], blocks: [], finish: [], depth: 0 };
  convertAll(state, tree.children);
  prose.nodes = fillHoles(page.pipeline, state.out, state.steps);
  prose.headings = state.headings.map(({ level, id, children }) => ({ level, id, html: labelHtml(children) }));
  for (const finish of state.finish) finish();
  for (const each of prose.sections) each.text = foldSpace(each.text);
  prose.summary ||= state.headings[0]?.text ?? '';
  if (!section.text) prose.sections.shift();
  return prose;
}

export function convertAll(state: State, nodes: RootContent[]): void {
  if (++state.depth > 3 * limits.markdownDepth) throw tooDeep(state.at);
  for (const node of nodes) {
    if (node.type === 'element') convertElement(state, node);
    else if (node.type === 'text' || node.type === 'raw') {
      const { value } = node;
      if (node.type === 'text') state.section.text += value === '\n' ? ' ' : value;
      // Text with nothing to escape is passed as it is, which is quicker.
      state.out.push(
        /[&<\0]/.test(value) ? { type: node.type, value: value.replaceAll('\0', '\ufffd') } : { type: 'raw', value },
      );
    }
  }
  state.depth--;
}

/** Converts nodes into `enter`, a list of children that belongs to `add`. */
export function convertInto(state: State, nodes: RootContent[], enter: ProseNode[], add?: ProseNode): void {
  addHole(state, { add, enter });
  convertAll(state, nodes);
  addHole(state, { leave: true });
}

function convertElement(state: State, node: Element): void {
  const { prose } = state;
  const { tagName, properties } = node;
  const index = properties[markProperty];
  const mark = index === undefined ? undefined : state.page.marks[Number(index)];
  if (index !== undefined) properties[markProperty] = undefined;
  if (properties.id) prose.anchors.push(String(properties.id));
  if (tagName === 'a' && properties.name) prose.anchors.push(String(properties.name));
  if (!prose.summary && (tagName === 'p' || tagName === 'li'))
    prose.summary = foldSpace(textOf(node).trim().split('\n', 1)[0] ?? '');

  if ((state.page.hasFootnotes && convertFootnote(state, node)) || convertLink(state, node, mark)) return;
  if (mark?.type === 'heading' && (mark.top || properties.id)) convertHeading(state, node, mark);
  else if (!mark || !convertBlock(state, node, mark)) keepElement(state, node);
}

function keepElement(state: State, node: Element): void {
  const { tagName, properties, children } = node;
  const { section, out } = state;
  const before = section.text;
  nameCheckbox(node);
  if (tagName === 'h1') state.prose.hasH1 = true;
  if (tagName === 'table') {
    const inside: ProseNode[] = [];
    addHole(state, { add: { type: 'table', children: inside }, enter: inside });
  }
  node.children = state.out = [];
  convertAll(state, children);
  state.out = out;
  out.push(node);
  if (tagName === 'table') addHole(state, { leave: true });

  const unread = tagName === 'script' || tagName === 'style' || properties.ariaHidden === 'true';
  if (unread) section.text = before;
  else if (tagName === 'br' || blockElements.has(tagName)) state.section.text += ' ';
}
