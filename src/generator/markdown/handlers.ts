import type { Element, Properties } from 'hast';
import type { Code, Heading, Image, Link, List, ListItem, Nodes, Parents, Root } from 'mdast';
import { defaultHandlers, type Options } from 'remark-rehype';
import { type Marked, markProperty } from './marks.ts';

type State = Parameters<typeof defaultHandlers.link>[0];

function withMark(node: Nodes, element: Element, properties?: Properties): Element {
  element.properties[markProperty] = node.data?.mark;
  Object.assign(element.properties, properties);
  return element;
}

const contents = new WeakMap<Root, Root>();

/** remark-rehype first searches the whole tree for definitions. This stands in for a tree that is known to have none. */
export function withoutSearch(tree: Root): Root {
  const empty: Root = { type: 'root', children: [] };
  contents.set(empty, tree);
  return empty;
}

const summaries = new WeakMap<Parents, List>();

/** The default handler looks at every item of a list for each of its items. This list answers at once. */
function summarise(list: Parents): Parents {
  if (list.type !== 'list') return list;
  const spread = (): boolean => list.spread || list.children.some((item) => item.spread ?? item.children.length > 1);
  if (!summaries.has(list)) summaries.set(list, { type: 'list', spread: spread(), children: [] });
  return summaries.get(list) ?? list;
}

/** Carries each mark from Markdown to HTML. URLs stay as typed, because assembly resolves and encodes them. */
export const handlers: Options['handlers'] = {
  root: (state: State, node: Root) => defaultHandlers.root(state, contents.get(node) ?? node) as Element,
  link: (state: State, node: Link) => withMark(node, defaultHandlers.link(state, node), { href: node.url }),
  image: (state: State, node: Image) => withMark(node, defaultHandlers.image(state, node), { src: node.url }),
  heading: (state: State, node: Heading) =>
    withMark(node, defaultHandlers.heading(state, node), { id: node.data?.hProperties?.id ?? node.data?.id }),
  code: (state: State, node: Code) => withMark(node, defaultHandlers.code(state, node)),
  listItem: (state: State, node: ListItem, list?: Parents) =>
    defaultHandlers.listItem(state, node, list && summarise(list)),
  marked: (state: State, node: Marked) => {
    // To the HTML parser, an aside ends whatever was left open inside it, and a span may stand in a paragraph.
    const tagName = node.inline ? 'span' : 'aside';
    return withMark(node, { type: 'element', tagName, properties: {}, children: state.all(node) });
  },
};
