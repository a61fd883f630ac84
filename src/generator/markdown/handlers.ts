import type { Element, Properties } from 'hast';
import type { Code, Heading, Image, Link, Nodes } from 'mdast';
import { defaultHandlers, type Options } from 'remark-rehype';
import { type Marked, markProperty } from './marks.ts';

type State = Parameters<typeof defaultHandlers.link>[0];

function withMark(node: Nodes, element: Element, properties?: Properties): Element {
  element.properties[markProperty] = node.data?.mark;
  Object.assign(element.properties, properties);
  return element;
}

/** Carries each mark from Markdown to HTML. URLs stay as typed, because assembly resolves and encodes them. */
export const handlers: Options['handlers'] = {
  link: (state: State, node: Link) => withMark(node, defaultHandlers.link(state, node), { href: node.url }),
  image: (state: State, node: Image) => withMark(node, defaultHandlers.image(state, node), { src: node.url }),
  heading: (state: State, node: Heading) => withMark(node, defaultHandlers.heading(state, node)),
  code: (state: State, node: Code) => withMark(node, defaultHandlers.code(state, node)),
  marked: (state: State, node: Marked) => {
    // To the HTML parser, an aside ends whatever was left open inside it, and a span may stand in a paragraph.
    const tagName = node.inline ? 'span' : 'aside';
    return withMark(node, { type: 'element', tagName, properties: {}, children: state.all(node) });
  },
};
