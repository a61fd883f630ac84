import type { Definition, Html, Nodes, Parent, Root, RootContent } from 'mdast';
import { limits } from '../limits.ts';
import { fillVariables } from '../variables.ts';
import { fold, type Item, inlineParents } from './fold.ts';
import { group } from './marks.ts';
import { tooDeep } from './refusal.ts';
import { anyMarker, type Token, unmask } from './scan/draft.ts';
import { blockElements } from './scan/elements.ts';
import { scan } from './scan/scan.ts';
import { locate, type Source, spanOf } from './source.ts';
import { code, groupCodeTabs } from './syntax/code.ts';
import { holdsBlocks } from './syntax/components.ts';
import { replaceEmoji } from './syntax/emoji.ts';
import { markHeading } from './syntax/headings.ts';
import { type HtmlContext, rewriteHtml } from './syntax/html-block.ts';
import { markLink, resolveReference } from './syntax/links.ts';
import { fillProps } from './syntax/partial.ts';
import { checkVariables } from './syntax/variables.ts';

interface Walk extends HtmlContext {
  definitions: Map<string, Definition>;
  /** Sets a partial's footnotes apart from those of the page. */
  footnotePrefix: string;
}

/** Parses one file, and gives its tree with all of Gatefold's syntax settled and its partials in place. */
export function readTree(source: Source, mdx: boolean, depth = 0): Root {
  checkVariables(source);
  const text = scan(source, mdx);
  const tree = source.page.pipeline.parse(text);
  const footnotePrefix = source.parent ? `${source.page.bytes}-` : '';
  const walk: Walk = { source, definitions: new Map(), tags: new Set(), foreign: 0, footnotePrefix };
  if (text.includes(']:') || text.includes('</')) survey(walk, tree, depth);
  for (const token of source.draft.tokens)
    if (token.kind === 'tag') walk.tags.add(`<${token.tag.closing ? '/' : ''}${token.tag.name.toLowerCase()}`);
  settleChildren(walk, tree, depth);
  return tree;
}

function checkDepth({ source }: Walk, node: Nodes, depth: number): void {
  // A list and its item are one level to the author, and two nodes.
  if (depth > 2 * limits.markdownDepth + 10) throw tooDeep(locate(source, spanOf(source, node).start));
}

/** Finds what may be used before it appears: link definitions and tags. */
function survey(walk: Walk, node: Nodes, depth: number): void {
  checkDepth(walk, node, depth);
  if ('children' in node) for (const child of node.children) survey(walk, child, depth + 1);
  else if (node.type === 'definition' && !walk.definitions.has(node.identifier))
    walk.definitions.set(node.identifier, node);
  else if (node.type === 'html') {
    for (const [start] of node.value.matchAll(/<\/?[\w-]+/g)) walk.tags.add(start.toLowerCase());
  }
}

function settleChildren(walk: Walk, parent: Parent, depth: number): void {
  const items: Item[] = [];
  for (const child of parent.children) {
    if (child.type === 'html') settleHtml(walk, child, inlineParents.has(parent.type), items);
    else settle(walk, child, depth, items);
  }
  const nodes = items.some((item) => 'kind' in item)
    ? fold(walk.source, items, parent, depth / 2)
    : (items as RootContent[]);
  parent.children = groupCodeTabs(walk.source.page, nodes);
}

/** Adds what a node becomes to `items`. */
function settle(walk: Walk, node: RootContent, depth: number, items: Item[]): void {
  const token = tokenOf(walk.source, node);
  if (token) items.push(token);
  else if (node.type !== 'definition') {
    annotate(walk, node);
    if ('children' in node) settleParent(walk, node, depth, items);
    else items.push(node.type === 'code' ? code(walk.source, node) : node);
  }
}

function annotate(walk: Walk, node: RootContent): void {
  const { source } = walk;
  if (node.type === 'heading') markHeading(source, node);
  else if (node.type === 'link' || node.type === 'image') markLink(source, node);
  else if (node.type === 'linkReference' || node.type === 'imageReference') {
    const definition = walk.definitions.get(node.identifier);
    if (definition) resolveReference(source, node, definition);
  } else if (node.type === 'footnoteReference' || node.type === 'footnoteDefinition') {
    source.page.hasFootnotes = true;
    node.identifier = walk.footnotePrefix + node.identifier;
  }
  fillFields(source, node);
}

function settleParent(walk: Walk, node: Extract<RootContent, Parent>, depth: number, items: Item[]): void {
  const { source } = walk;
  checkDepth(walk, node, depth);
  const wrapped = node.type === 'paragraph' ? wrappedName(source, node.children) : undefined;
  const masked = node.type === 'paragraph' && node.children.some((child) => tokenOf(source, child));
  settleChildren(walk, node, depth + 1);
  const children: RootContent[] = node.children;
  if (wrapped && blockElements.has(wrapped)) {
    const content = group(source.page, children.slice(1, -1));
    items.push(...children.slice(0, 1), content, ...children.slice(-1));
  } else if (wrapped && (holdsBlocks(source, wrapped) || (children.length === 1 && children[0]?.type === 'marked'))) {
    items.push(...children);
  } else if (!masked || children.some((child) => child.type !== 'text' || child.value.trim())) items.push(node);
}

function tokenOf({ draft }: Source, node: RootContent | undefined): Token | undefined {
  return node?.type === 'link' && node.url.startsWith('gatefold:')
    ? draft.tokens[Number(node.url.slice(9))]
    : undefined;
}

/** The name of the tag that starts and ends a paragraph, which may only be there because they share a line. */
function wrappedName(source: Source, children: RootContent[]): string | undefined {
  const first = tokenOf(source, children[0]);
  const last = tokenOf(source, children.at(-1));
  if (first === last || first?.kind !== 'tag' || last?.kind !== 'tag') return undefined;
  return first.tag.name === last.tag.name ? first.tag.name : undefined;
}

/** An HTML block may hold markers: a block marker is one, and components may stand inside other HTML. */
function settleHtml(walk: Walk, node: Html, inline: boolean, items: Item[]): void {
  const { source } = walk;
  let [at, start] = [0, spanOf(source, node).start];
  const addHtml = (end: number): void => {
    if (end <= at) return;
    for (const piece of rewriteHtml(walk, node.value.slice(at, end), start, inline)) items.push(piece);
  };
  for (const match of node.value.includes('gatefold:') ? node.value.matchAll(anyMarker) : []) {
    const token = source.draft.tokens[Number(match[1] ?? match[2])];
    if (!token) continue;
    addHtml(match.index);
    items.push(token);
    [at, start] = [match.index + match[0].length, token.end];
  }
  addHtml(node.value.length);
}

/** Variables are filled in after parsing, so that a value is never read as Markdown. */
function fillFields(source: Source, node: RootContent): void {
  const fill = (text: string): string => fillVariables(unmask(source.draft, text), source.page.variables);
  if (node.type === 'text') node.value = fillProps(fill(replaceEmoji(node.value)), source);
  else if ('value' in node) node.value = fill(node.value);
  else if ('url' in node) {
    node.url = fill(node.url);
    source.page.hasOddUrl ||= /^(?!https?:)[^/?#]*:/i.test(node.url);
    node.title &&= fill(node.title);
    if (node.type === 'image') node.alt &&= fill(node.alt.replace(/gatefold:\d+/g, ''));
  }
  if (node.type === 'code') node.meta &&= fill(node.meta);
}
