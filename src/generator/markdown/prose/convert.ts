import type { Element, ElementContent, Root, RootContent } from 'hast';
import type { Heading, ProseBlock, ProseNode, Tab } from '../../../theme/model/prose.ts';
import type { Location } from '../../diagnostics.ts';
import { limits } from '../../limits.ts';
import { codeBlock } from '../code/block.ts';
import type { Reference, TextSection } from '../document.ts';
import { type HeadingMark, type Mark, markProperty } from '../marks.ts';
import { tooDeep } from '../refusal.ts';
import { blockElements } from '../scan/elements.ts';
import type { Page } from '../source.ts';
import { addHole, fillHoles, labelHtml, type Step } from './holes.ts';
import { foldSpace, textOf } from './text.ts';

export interface Prose {
  nodes: ProseNode[];
  title?: { text: string; nodes: ProseNode[] };
  hasH1: boolean;
  summary: string;
  headings: Heading[];
  anchors: string[];
  references: Reference[];
  sections: TextSection[];
}

interface State extends Prose {
  page: Page;
  at: Location;
  steps: Step[];
  section: TextSection;
  headingNodes: Extract<ProseBlock, { type: 'heading' }>[];
  /** The blocks that are open, innermost last. */
  blocks: ProseBlock[];
  /** What can be done only when all headings are known. */
  finish: (() => void)[];
  depth: number;
}

/** Turns HTML into prose, and gathers its links, headings, anchors and text on the way. */
export function toProse(page: Page, tree: Root, at: Location): Prose {
  const section = { anchor: '', title: '', text: '' };
  const prose: Prose = {
    nodes: [],
    hasH1: false,
    summary: '',
    headings: [],
    anchors: [],
    references: [],
    sections: [section],
  };
  const state: State = { ...prose, page, at, steps: [], section, headingNodes: [], blocks: [], finish: [], depth: 0 };
  const out: ElementContent[] = [];
  convertAll(state, tree.children, out);
  state.nodes = fillHoles(page.pipeline, out, state.steps);
  state.headings = state.headingNodes.map(({ level, id, children }) => ({ level, id, html: labelHtml(children) }));
  for (const finish of state.finish) finish();
  for (const each of state.sections) each.text = foldSpace(each.text);
  if (!section.text) state.sections.shift();
  return state;
}

function convertAll(state: State, nodes: RootContent[], out: ElementContent[]): void {
  if (++state.depth > 3 * limits.markdownDepth) throw tooDeep(state.at);
  for (const node of nodes) {
    if (node.type === 'element') convertElement(state, node, out);
    else if (node.type === 'text' || node.type === 'raw') {
      if (node.value.includes('\0')) node.value = node.value.replaceAll('\0', '\ufffd');
      if (node.type === 'text') state.section.text += node.value;
      out.push(node);
    }
  }
  state.depth--;
}

/** Converts an element's children into `enter`, a list that belongs to `add`. */
function convertInto(
  state: State,
  children: RootContent[],
  out: ElementContent[],
  enter: ProseNode[],
  add?: ProseNode,
): void {
  addHole(state.steps, out, { add, enter });
  convertAll(state, children, out);
  addHole(state.steps, out, { leave: true });
}

function convertElement(state: State, node: Element, out: ElementContent[]): void {
  const { tagName, properties } = node;
  const mark = state.page.marks[Number(properties[markProperty] ?? -1)];
  if (mark) properties[markProperty] = undefined;
  if (properties.id) state.anchors.push(String(properties.id));
  if (tagName === 'a' && properties.name) state.anchors.push(String(properties.name));
  if (tagName === 'p' && !state.summary) state.summary = foldSpace(textOf(node).trim().split('\n', 1)[0] ?? '');

  const footnote = 'dataFootnoteRef' in properties || 'dataFootnoteBackref' in properties;
  const url = tagName === 'a' ? properties.href : tagName === 'img' ? properties.src : undefined;
  if (typeof url === 'string' && !footnote) convertLink(state, node, url, mark, out);
  else if (mark?.type === 'heading' && (mark.top || mark.id)) convertHeading(state, node, mark, out);
  else if (!mark || !convertBlock(state, node, mark, out)) keepElement(state, node, footnote, out);
}

function keepElement(state: State, node: Element, footnote: boolean, out: ElementContent[]): void {
  const { tagName, properties } = node;
  if (tagName === 'h1') state.hasH1 = true;
  const { section } = state;
  const before = section.text;
  const children: ElementContent[] = [];
  if (tagName === 'table') {
    const table: ProseBlock = { type: 'table', children: [] };
    addHole(state.steps, out, { add: table, enter: table.children });
  }
  convertAll(state, node.children, children);
  node.children = children;
  out.push(node);
  if (tagName === 'table') addHole(state.steps, out, { leave: true });
  const unread = footnote || tagName === 'script' || tagName === 'style' || properties.ariaHidden === 'true';
  if (unread || properties.id === 'footnote-label') section.text = before;
  else if (tagName === 'br' || blockElements.has(tagName)) state.section.text += ' ';
}

function convertLink(state: State, node: Element, url: string, mark: Mark | undefined, out: ElementContent[]): void {
  const kind = node.tagName === 'a' ? 'link' : 'image';
  const target = state.references.push({ ...(mark?.type === 'link' ? mark.at : state.at), kind, url }) - 1;
  if (mark?.type === 'link') mark.reference = target;
  const properties = { ...node.properties, [kind === 'link' ? 'href' : 'src']: undefined };
  const attributes = Object.values(properties).some((value) => value !== undefined)
    ? state.page.pipeline
        .stringify({ type: 'root', children: [{ type: 'element', tagName: 'br', properties, children: [] }] })
        .slice('<br'.length, -1)
    : '';
  if (kind === 'image') {
    const sized = node.properties.width !== undefined || node.properties.height !== undefined;
    addHole(state.steps, out, { add: { type: 'image', target, attributes, sized } });
    return;
  }
  const children: ProseNode[] = [];
  convertInto(state, node.children, out, children, { type: 'link', target, attributes, children });
}

function convertHeading(state: State, node: Element, { top, id = '' }: HeadingMark, out: ElementContent[]): void {
  const text = foldSpace(textOf(node));
  const children: ProseNode[] = [];
  const level = Number(node.tagName.slice(1));
  const heading = { type: 'heading' as const, level, id, text, children };
  const before = state.section.text;
  convertInto(state, node.children, out, children, top ? undefined : heading);
  state.section.text = before;
  if (top) {
    state.title = { text, nodes: children };
    return;
  }
  if (level === 1) state.hasH1 = true;
  if (level > 1 || !state.page.guide) state.headingNodes.push(heading);
  if (!node.properties.id) state.anchors.push(id);
  state.section = { anchor: id, title: text, text: '' };
  state.sections.push(state.section);
}

/** Gives false if the mark makes no block here, as with a `<TabItem>` outside any `<Tabs>`. */
function convertBlock(state: State, node: Element, mark: Mark, out: ElementContent[]): boolean {
  const children: ProseNode[] = [];
  const parent = state.blocks.at(-1);
  if (mark.type === 'code') {
    const { block, code } = codeBlock(textOf(node).replace(/\n$/, ''), mark.language, mark.meta);
    state.section.text += ` ${code} `;
    addHole(state.steps, out, { add: block });
  } else if (mark.type === 'embed') addHole(state.steps, out, { add: mark });
  else if (mark.type === 'toc') {
    const toc: ProseBlock = { type: 'toc', headings: [] };
    state.finish.push(() => Object.assign(toc, { headings: mark.select(state.headings) }));
    addHole(state.steps, out, { add: toc });
  } else if (mark.type === 'title' && parent?.type === 'admonition') {
    parent.title = children;
    convertInto(state, node.children, out, children);
  } else if (mark.type === 'tab' && parent?.type === 'tabs') {
    parent.tabs.push({ ...mark.tab, children } satisfies Tab);
    convertInto(state, node.children, out, children);
  } else if (mark.type === 'admonition' || mark.type === 'component' || mark.type === 'tabs') {
    const block: ProseBlock = mark.type === 'tabs' ? { ...mark, tabs: [] } : { ...mark, children };
    if (mark.type === 'admonition' && mark.id) state.anchors.push(mark.id);
    state.blocks.push(block);
    convertInto(state, node.children, out, children, block);
    state.blocks.pop();
  } else if (mark.type === 'tab' || mark.type === 'group') convertAll(state, node.children, out);
  else return false;
  state.section.text += ' ';
  return true;
}
