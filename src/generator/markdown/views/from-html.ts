import type { Element, ElementContent, RootContent } from 'hast';
import { defaultHandlers, type Handle, toMdast } from 'hast-util-to-mdast';
import type { BlockContent, FootnoteDefinition } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { type Options, toMarkdown } from 'mdast-util-to-markdown';
import { cjkFriendlyToMarkdown } from 'mdast-util-to-markdown-cjk-friendly';
import { element, forEachElement } from '../nodes.ts';
import { urlsOf } from './holes.ts';
import { isRead, textOf } from './plain-text.ts';
import type { TwinWriter } from './twin.ts';

/** Markdown that is already written. */
const written = 'gatefold-markdown';

/** Elements that the library would leave out or write as code, with the one that reads as each does. */
const readAs = new Map([
  ['caption', 'p'],
  ['dialog', 'div'],
  ['menu', 'ul'],
  ['q', 'span'],
]);

/** A copy of a node with only what is read, with marks for its URLs, and with Gatefold's blocks already written. */
function prepare(node: RootContent, writer: TwinWriter): ElementContent[] {
  if (node.type !== 'element') return node.type === 'text' ? [{ type: 'text', value: node.value }] : [];
  if (!isRead(node) && !('dataFootnoteRef' in node.properties)) return [];
  const value = writer.own(node);
  if (value !== undefined) return value ? [element('div', {}, [element(written, { value }, [])])] : [];
  const children = node.children.flatMap((child) => prepare(child, writer));
  const urls = 'dataFootnoteRef' in node.properties ? [] : urlsOf(node).filter(([name]) => name !== 'srcSet');
  if (node.tagName === 'a' && node.properties.href === undefined) return children;
  const properties = { ...node.properties };
  for (const [name, url] of urls) properties[name] = writer.url(node, name, url);
  const level = Number(/^h(\d)$/.exec(node.tagName)?.[1]);
  const tagName = level ? `h${Math.max(1, Math.min(level + writer.shift, 6))}` : readAs.get(node.tagName);
  // Markdown's tables have no captions, so one goes above its table.
  const captions =
    node.tagName === 'table' ? children.filter((child) => 'tagName' in child && child.tagName === 'p') : [];
  const rest = captions.length > 0 ? children.filter((child) => !captions.includes(child)) : children;
  return [...captions, element(tagName ?? node.tagName, properties, rest)];
}

function footnotes(state: Parameters<Handle>[0], section: Element): FootnoteDefinition[] {
  const list = section.children.find((child) => child.type === 'element' && child.tagName === 'ol');
  const items = list?.type === 'element' ? list.children.filter((child) => child.type === 'element') : [];
  return items.map((item, index) => ({
    type: 'footnoteDefinition',
    identifier: `${index + 1}`,
    children: state.toFlow(state.all(item)) as BlockContent[],
  }));
}

const handlers: Record<string, Handle> = {
  [written]: ({ inTable }, { properties: { value } }) => ({
    type: 'html',
    value: inTable
      ? String(value)
          .replace(/\s*\n\s*/g, ' ')
          .replaceAll('|', '\\|')
      : String(value),
  }),
  a(state, node) {
    if (!('dataFootnoteRef' in node.properties)) return defaultHandlers.a(state, node);
    return { type: 'footnoteReference', identifier: node.children.map(textOf).join('') };
  },
  section: (state, node) =>
    'dataFootnotes' in node.properties ? footnotes(state, node) : state.toFlow(state.all(node)),
  // KaTeX and MathJax keep a formula's source in its markup.
  math(_, node) {
    let source: Element = node;
    forEachElement(node.children, (inner) => {
      if (inner.tagName === 'annotation') source = inner;
    });
    return { type: 'inlineMath', value: textOf(source) };
  },
};

const options: Options = {
  bullet: '-',
  rule: '-',
  extensions: [gfmToMarkdown({ tablePipeAlign: false }), cjkFriendlyToMarkdown()],
  handlers: {
    inlineMath: ({ value }) => `$${value}$`,
    // An underscore inside a word is never emphasis, and names are full of them.
    text: ({ value }, _, state, info) => state.safe(value, info).replace(/(?<=[A-Za-z\d])\\_(?=[A-Za-z\d])/g, '_'),
  },
};

/** Any HTML as Markdown. */
export function markdownFromHtml(nodes: RootContent[], writer: TwinWriter): string {
  const children = nodes.flatMap((node) => prepare(node, writer));
  return toMarkdown(
    toMdast({ type: 'root', children }, { handlers, newlines: true, document: true }),
    options,
  ).trimEnd();
}
