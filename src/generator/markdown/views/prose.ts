import type { Element, Root } from 'hast';
import { escapeAttribute } from '../../../shared/escape.ts';
import type { ProseNode } from '../../../theme/model/prose.ts';
import type { Body } from '../document.ts';
import { blockOf } from '../nodes.ts';
import { urlAttributes } from '../scan/elements.ts';
import { viewOf } from '../syntax/index.ts';
import { type Holes, urlsOf } from './holes.ts';
import { firstLineOf, foldSpace, textOf } from './plain-text.ts';
import { attributesOf, ProseWriter } from './prose-writer.ts';

export type Prose = Pick<ProseWriter, 'title' | 'hasH1' | 'hasLanding' | 'heroTitle' | 'anchors'> &
  Pick<Body, 'nodes' | 'headings' | 'excerptLength'>;

/** No text holds a NUL. */
const excerptEnd = '\0';

/** The page's view of a tree, with the headings and ids that it has. */
export function toProse(tree: Root, holes: Holes): Prose {
  const writer = new ProseWriter(holes, writeElement);
  const end = tree.children.findIndex((node) => blockOf(node)?.type === 'truncate');
  writer.write(end < 0 ? tree.children : tree.children.slice(0, end));
  if (end >= 0) writer.add(excerptEnd);
  if (end >= 0) writer.write(tree.children.slice(end));
  const nodes = writer.finish();
  const excerptLength = end < 0 ? undefined : nodes.indexOf(excerptEnd);
  if (excerptLength !== undefined) nodes.splice(excerptLength, 1);
  const headings = writer.headings.map(({ level, id, children }) => ({ level, id, html: labelHtml(children) }));
  for (const finish of writer.whenDone) finish(headings);
  return {
    nodes,
    excerptLength,
    headings,
    title: writer.title,
    hasH1: writer.hasH1,
    hasLanding: writer.hasLanding,
    heroTitle: writer.heroTitle,
    anchors: writer.anchors,
  };
}

function writeElement(node: Element, writer: ProseWriter): void {
  const { tagName, properties } = node;
  const block = node.data?.block;
  if (properties.id) writer.anchors.push(String(properties.id));
  if (tagName === 'a' && properties.name) writer.anchors.push(String(properties.name));
  if (tagName === 'h1' && !(block?.type === 'heading' && block.top)) writer.hasH1 = true;
  if (tagName === 'div' && String(properties.className).startsWith('landing-')) writer.hasLanding = true;
  if (tagName === 'h1' && writer.hasLanding) writer.heroTitle ??= foldSpace(textOf(node));

  const view = block && viewOf(block);
  if (block && view?.prose) view.prose(block, node, writer);
  else if (block) writer.write(node.children);
  else if ('dataFootnoteRef' in properties) writer.keepWith(node, []);
  else if ('dataFootnoteBackref' in properties) {
    writer.keepWith(without(node, ['ariaLabel']), [['aria-label', [{ type: 'string', key: 'prose.backToText' }]]]);
  } else if (properties.id === 'footnote-label') {
    writer.keep(node, () => writer.add({ type: 'string', key: 'prose.footnotes' }));
  } else if (urlAttributes.has(tagName)) writeLinked(node, writer);
  else if (tagName === 'table') writer.add({ type: 'table', children: writer.nest(() => writer.keep(node)) });
  else writer.keep(withNamedCheckbox(node));
}

function without(node: Element, names: string[]): Element {
  const properties = { ...node.properties };
  for (const name of names) properties[name] = undefined;
  return { ...node, properties };
}

/** An element that may name a page or a file. Each of its URLs becomes a hole. */
function writeLinked(node: Element, writer: ProseWriter): void {
  const urls = urlsOf(node);
  const [first, second] = urls;
  const rest = without(
    node,
    urls.map(([name]) => name),
  );
  if (!first) writer.keep(node);
  else if (node.tagName === 'a') {
    const [target, attributes] = [writer.holes.url(node, ...first), attributesOf(rest.properties)];
    writer.add({ type: 'link', target, attributes, children: writer.nest(node.children) });
  } else if (node.tagName === 'img' && first[0] === 'src' && !second) {
    const sized = rest.properties.width !== undefined || rest.properties.height !== undefined;
    const [target, attributes] = [writer.holes.url(node, ...first), attributesOf(rest.properties)];
    writer.add({ type: 'image', target, attributes, sized });
  } else {
    const values = urls.map(([name, value]): [string, ProseNode[]] => {
      // In a srcset, each URL is followed by its size.
      const parts = name === 'srcSet' ? value.split(/(?<=^\s*|,\s*)([^\s,]\S*[^\s,])/) : ['', value];
      const hole = (url: string): ProseNode => ({ type: 'url', target: writer.holes.url(node, name, url) });
      return [name.toLowerCase(), parts.map((part, index) => (index % 2 ? hole(part) : escapeAttribute(part)))];
    });
    writer.keepWith(rest, values);
  }
}

/** Names the box that starts a task after the task's first line, for screen readers. */
function withNamedCheckbox(parent: Element): Element {
  const box = parent.children[0];
  if (box?.type !== 'element' || box.tagName !== 'input' || box.properties.type !== 'checkbox') return parent;
  const properties = { ...box.properties, ariaLabel: box.properties.ariaLabel ?? firstLineOf(parent) };
  return { ...parent, children: parent.children.with(0, { ...box, properties }) };
}

/** The HTML of some inline nodes, without links, images or ids. */
function labelHtml(nodes: ProseNode[]): string {
  const htmlOf = (node: ProseNode): string =>
    typeof node === 'string' ? node : 'children' in node ? node.children.map(htmlOf).join('') : '';
  return nodes
    .map(htmlOf)
    .join('')
    .replace(/<sup><a [^>]*data-footnote-ref.*?<\/sup>|<\/?a(?: [^>]*)?>|(?<=<[^<>]*) id="[^"]*"/g, '')
    .trim();
}
