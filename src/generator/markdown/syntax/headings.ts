import { slug } from 'github-slugger';
import type { Heading, Nodes, Root } from 'mdast';
import { warning } from '../../diagnostics.ts';
import { fillVariables } from '../../variables.ts';
import { addMark, type HeadingMark } from '../marks.ts';
import { locate, type Page, type Source, spanOf } from '../source.ts';

const idAtEnd = /(?:\{#([^\s{}]+)\}|\{\/\*\s*#(\S+?)\s*\*\/\}|<!--\s*#(\S+?)\s*-->)$/;

function plainText(node: Nodes): string {
  if ('children' in node) return node.children.map(plainText).join('');
  if (node.type === 'html') return '';
  return 'value' in node ? node.value : 'alt' in node ? (node.alt ?? '') : '';
}

/** Notes a heading, and takes an explicit id off its end. Its text is read before shortcodes become emoji. */
export function markHeading(source: Source, node: Heading): void {
  const { page } = source;
  const last = node.children.at(-1);
  const match = last?.type === 'text' || last?.type === 'html' ? idAtEnd.exec(last.value) : null;
  if (match && last && 'value' in last) {
    last.value = last.value.slice(0, match.index);
    if (!last.value) node.children.pop();
    const end = node.children.at(-1);
    if (end?.type === 'text') end.value = end.value.trimEnd();
  }
  const mark: HeadingMark = { type: 'heading' };
  const explicitId = (match?.[1] ?? match?.[2] ?? match?.[3])?.normalize();
  node.data = { mark: addMark(page, mark) };
  const slugText = fillVariables(plainText(node).replace(/gatefold:\d+/g, ''), page.variables);
  page.headings.push({ node, mark, explicitId, slugText, source });
}

export function setId(node: Heading, id: string | undefined): void {
  node.data = { mark: node.data?.mark, id };
}

/** A partial's headings are noted after those of the page. */
function sortHeadings(page: Page, tree: Root): void {
  const order = new Map<Nodes, number>();
  const visit = (node: Nodes): void => {
    if (node.type === 'heading') order.set(node, order.size);
    else if ('children' in node) node.children.forEach(visit);
  };
  visit(tree);
  page.headings.sort((a, b) => (order.get(a.node) ?? order.size) - (order.get(b.node) ?? order.size));
}

/** Gives each heading an id that nothing else on the page has. Explicit ids are served first. */
export function assignIds(page: Page, tree: Root): void {
  if (page.headings.some(({ source }) => source.parent)) sortHeadings(page, tree);
  const taken = new Set([...page.ids, 'footnote-label']);
  const counts = new Map<string, number>();
  const unique = (base: string): string => {
    let id = base;
    while (taken.has(id)) {
      counts.set(base, (counts.get(base) ?? 0) + 1);
      id = `${base}-${counts.get(base)}`;
    }
    taken.add(id);
    return id;
  };
  for (const { node, explicitId, source } of page.headings) {
    if (explicitId === undefined) continue;
    const id = unique(explicitId);
    setId(node, id);
    if (id === explicitId) continue;
    const message = `The id "${explicitId}" is already used on this page, so this heading gets "${id}".`;
    page.diagnostics.push(
      warning('duplicate-id', locate(source, spanOf(source, node).start), message, 'Give the heading another id.'),
    );
  }
  for (const { node, explicitId, slugText } of page.headings) {
    if (explicitId !== undefined) continue;
    const id = unique(slug(slugText.normalize()) || 'section');
    // An H1 uses up its slug, but shows no id.
    if (node.depth > 1) setId(node, id);
  }
}
