import type { Definition, Html, Nodes, Parent, Root, RootContent } from 'mdast';
import { limits } from '../../limits.ts';
import { scanShown } from '../audiences/blocks.ts';
import { valueOfName } from '../javascript/scope.ts';
import { jsxElement } from '../nodes.ts';
import { tooDeep } from '../refusal.ts';
import { holdsBlocks } from '../scan/components.ts';
import { blockElements } from '../scan/elements.ts';
import { anyMarker, tokenOf } from '../scan/mask.ts';
import { warnOfExport } from '../scan/modules.ts';
import { locate, type Source, startOf } from '../source.ts';
import { keepTyped } from '../views/typed.ts';
import { groupCodeTabs } from './code-tabs.ts';
import { fillFields } from './fields.ts';
import { fold, type Item, inlineParents } from './fold.ts';
import { readHeadingId } from './headings.ts';
import { type HtmlState, rewriteHtml } from './html-block.ts';
import { callerChildren } from './partial.ts';
import { patternAsText } from './pattern.ts';
import { checkVariables } from './variables.ts';

interface Walk extends HtmlState {
  definitions: Map<string, Definition>;
  /** Sets a partial's footnotes apart from those of the page. */
  footnotePrefix: string;
  /** Whether the current top-level block is shown otherwise than plain Markdown would show it. */
  rewritten: boolean;
}

/**
 * Parses one file into standard nodes: `:::tip` is a `containerDirective`, `::schema` a `leafDirective`, and `<Tabs>` an
 * `mdxJsxFlowElement`. Its partials are in place, and its variables and expressions are text.
 */
export function readTree(source: Source, depth = 0): Root {
  const { context } = source;
  const text = scanShown(source);
  checkVariables(source);
  for (const [name, { offset }] of source.exports) {
    if (valueOfName(source, name, locate(source, offset)) === undefined) warnOfExport(source, offset);
  }
  const tree = context.pipeline.parse(text);
  const footnotePrefix = source.caller ? `${context.bytes}-` : '';
  const walk: Walk = { source, definitions: new Map(), tags: new Set(), foreign: 0, footnotePrefix, rewritten: false };
  if (text.includes(']:') || text.includes('</')) collectDefinitionsAndTags(walk, tree, depth);
  for (const token of source.masked.tokens) {
    if (token.kind === 'tag') walk.tags.add(`<${token.tag.closing ? '/' : ''}${token.tag.name.toLowerCase()}`);
  }
  readChildren(walk, tree, depth);
  return tree;
}

function checkDepth({ source }: Walk, node: Nodes, depth: number): void {
  // A list and its item are one level to the author, and two nodes.
  if (depth > 2 * limits.markdownDepth + 10) throw tooDeep(locate(source, startOf(source, node)));
}

/** These may be used before they appear, so they are found first. */
function collectDefinitionsAndTags(walk: Walk, node: Nodes, depth: number): void {
  checkDepth(walk, node, depth);
  if ('children' in node) for (const child of node.children) collectDefinitionsAndTags(walk, child, depth + 1);
  else if (node.type === 'definition' && !walk.definitions.has(node.identifier))
    walk.definitions.set(node.identifier, node);
  else if (node.type === 'html') {
    for (const [start] of node.value.matchAll(/<\/?[\w-]+/g)) walk.tags.add(start.toLowerCase());
  }
}

function readChildren(walk: Walk, parent: Parent, depth: number): void {
  const items: Item[] = [];
  const inline = inlineParents.has(parent.type);
  for (const parsed of parent.children) {
    const child = patternAsText(walk.source, parsed);
    if (parent.type === 'root') walk.rewritten = false;
    const token = tokenOf(walk.source.masked, child);
    if (token || child !== parsed || child.type === 'html' || child.type === 'definition') walk.rewritten = true;
    if (token) items.push(token);
    else if (child.type === 'html') readHtml(walk, child, inline, items);
    else if (child.type !== 'definition') {
      readFields(walk, child);
      if ('children' in child) readParent(walk, child, depth, items);
      else items.push(child);
    }
    if (parent.type === 'root' && !walk.rewritten) keepTyped(walk.source, child);
  }
  const hasTokens = items.some((item) => 'kind' in item);
  const nodes = hasTokens ? fold(walk.source, items, parent, depth / 2) : (items as RootContent[]);
  parent.children = inline ? nodes : groupCodeTabs(nodes);
}

function readFields(walk: Walk, node: RootContent): void {
  const { source } = walk;
  if (node.type === 'link' || node.type === 'image' || node.type === 'heading' || node.type === 'code')
    node.data = { at: locate(source, startOf(source, node)) };
  if (node.type === 'heading') readHeadingId(source, node);
  else if (node.type === 'code') walk.rewritten = true;
  else if (node.type === 'linkReference' || node.type === 'imageReference') {
    // It becomes a plain link, so that a partial's labels never meet those of the page.
    const definition = walk.definitions.get(node.identifier);
    const type = node.type === 'linkReference' ? 'link' : 'image';
    if (definition) Object.assign(node, { type, url: definition.url, title: definition.title });
    node.data = { at: locate(source, startOf(source, definition ?? node)) };
    walk.rewritten = true;
  } else if (node.type === 'footnoteReference' || node.type === 'footnoteDefinition') {
    source.context.hasFootnotes = true;
    node.identifier = walk.footnotePrefix + node.identifier;
    walk.rewritten = true;
  }
  if (fillFields(source, node)) walk.rewritten = true;
}

function readParent(walk: Walk, node: Extract<RootContent, Parent>, depth: number, items: Item[]): void {
  const { source } = walk;
  checkDepth(walk, node, depth);
  const tokens = node.type === 'paragraph' ? node.children.map((child) => tokenOf(source.masked, child)) : [];
  const first = tokens[0];
  const last = tokens.at(-1);
  const given = tokens.length === 1 ? callerChildren(source, first) : undefined;
  if (given) {
    for (const child of given) items.push(child);
    return;
  }
  // A paragraph that one element fills may only be there because its two tags share a line.
  const isWrapped = first !== last && first?.kind === 'tag' && last?.kind === 'tag' && first.tag.name === last.tag.name;
  const wrapper = isWrapped ? first.tag.name : '';
  readChildren(walk, node, depth + 1);
  const children: RootContent[] = node.children;
  const isOneComponent = children.length === 1 && children[0]?.type === 'mdxJsxTextElement';
  if (blockElements.has(wrapper)) {
    items.push(...children.slice(0, 1), jsxElement(null, [], children.slice(1, -1), true), ...children.slice(-1));
  } else if (holdsBlocks(source, wrapper) || (isOneComponent && source.context.components.includes(wrapper))) {
    items.push(...children);
  } else if (!tokens.some(Boolean) || children.some((child) => child.type !== 'text' || child.value.trim())) {
    items.push(node);
  }
}

/** An HTML block may hold markers: a block marker is one, and components may stand inside other HTML. */
function readHtml(walk: Walk, node: Html, inline: boolean, items: Item[]): void {
  const { source } = walk;
  let [at, start] = [0, startOf(source, node)];
  const addHtml = (end: number): void => {
    if (end <= at) return;
    for (const piece of rewriteHtml(walk, node.value.slice(at, end), start, inline)) items.push(piece);
  };
  for (const match of node.value.includes('gatefold:') ? node.value.matchAll(anyMarker) : []) {
    const token = source.masked.tokens[Number(match[1] ?? match[2])];
    if (!token) continue;
    addHtml(match.index);
    items.push(token);
    [at, start] = [match.index + match[0].length, token.end];
  }
  addHtml(node.value.length);
}
