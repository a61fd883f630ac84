import type { Element, ElementContent } from 'hast';
import type { Code, Heading, Image, Link, List, ListItem, Nodes, Parents, Root } from 'mdast';
import { defaultHandlers, type Options } from 'remark-rehype';
import type { ContainerDirective, LeafDirective } from 'satteri';
import { element, type JsxElement } from './nodes.ts';
import { type Props, readProps } from './props.ts';
import type { ParseContext } from './source.ts';
import { code } from './syntax/code.ts';
import { siteComponent, unknownComponent } from './syntax/component.ts';
import { fragment } from './syntax/fragment.ts';
import { heading } from './syntax/heading.ts';
import { images } from './syntax/image.ts';
import { containerDirectives, findBuiltIn, leafDirectives } from './syntax/index.ts';
import type { Handler } from './syntax/types.ts';

type State = Parameters<typeof defaultHandlers.link>[0];

function contextOf(state: State): ParseContext {
  return state.options.file?.data.gatefold as ParseContext;
}

/** Carries a node's place and typed text over to its element. */
function withOrigin({ data }: Nodes, result: Element, properties?: Element['properties']): Element {
  if (data?.at || data?.typed) result.data = { at: data.at, typed: data.typed };
  Object.assign(result.properties, properties);
  return result;
}

function directive(state: State, node: ContainerDirective | LeafDirective): ElementContent[] {
  const context = contextOf(state);
  const { name, data } = node;
  const handler = (node.type === 'leafDirective' ? leafDirectives : containerDirectives).get(name);
  // A plugin may give a directive an element of its own. One that only repeats the name has left it to others.
  if (!handler || (data?.hName ?? name) !== name) return [state.applyData(node, element('div', {}, state.all(node)))];
  const [first, ...rest] = node.children;
  const label = first?.type === 'paragraph' && first.data?.directiveLabel ? first : undefined;
  const children = (): ElementContent[] => state.all(label ? { type: 'root', children: rest } : node);
  const use = {
    name,
    props: { ...node.attributes } as Props,
    attributes: [],
    at: data?.at ?? context.at,
    inline: false,
  };
  return handler({ ...use, label: label && state.all(label), children, context });
}

function component(state: State, node: JsxElement): ElementContent[] {
  const context = contextOf(state);
  const { name, attributes, data } = node;
  const children = (): ElementContent[] => state.all(node);
  if (!name) return [fragment(children())];
  const builtIn = findBuiltIn(context, name, data?.from);
  const handler = builtIn?.handler ?? otherHandler(context, name, data?.from);
  const props = handler === unknownComponent ? {} : readProps(context, node, builtIn?.understands);
  const inline = node.type === 'mdxJsxTextElement';
  return handler({ name, props, attributes, at: data?.at ?? context.at, inline, children, context });
}

function otherHandler({ components }: ParseContext, name: string, from?: string): Handler {
  if (components.includes(name)) return siteComponent;
  if (from?.endsWith('.svg')) return (use) => images(use, [from]);
  // Only a plugin makes an HTML element in this form.
  if (/^[a-z]/.test(name)) return ({ props, children }) => [element(name, props as Element['properties'], children())];
  return unknownComponent;
}

/** The default handler looks at every item of a list for each of its items. This stand-in for the list answers at once. */
function standIn(list: Parents): Parents {
  if (list.type !== 'list') return list;
  list.data ??= {};
  list.data.loose ??= list.spread || list.children.some((item) => item.spread ?? item.children.length > 1);
  return { type: 'list', spread: list.data.loose, children: [] } satisfies List;
}

function keepingOrigin<Node extends Nodes>(handler: (state: State, node: Node) => Element): typeof handler {
  return (state, node) => withOrigin(node, handler(state, node));
}

/**
 * remark-rehype first searches the whole tree for definitions, which takes a fourteenth of a guide's parse. A tree that is
 * known to have none is handed over inside an empty root, where only the `root` handler finds it.
 */
export function withoutDefinitions(tree: Root): Root {
  return { type: 'root', children: [], data: { content: tree } };
}

const nothing = (): undefined => undefined;

/** From Markdown's tree to HTML's, by node type. URLs stay as typed, because assembly resolves and encodes them. */
export const handlers: Options['handlers'] = {
  blockquote: keepingOrigin(defaultHandlers.blockquote),
  code: (state: State, node: Code) =>
    node.data?.hName ? defaultHandlers.code(state, node) : code(node, contextOf(state)),
  containerDirective: directive,
  heading: (state: State, node: Heading) => heading(node, defaultHandlers.heading(state, node), contextOf(state)),
  image: (state: State, node: Image) => withOrigin(node, defaultHandlers.image(state, node), { src: node.url }),
  leafDirective: directive,
  link: (state: State, node: Link) => withOrigin(node, defaultHandlers.link(state, node), { href: node.url }),
  list: keepingOrigin(defaultHandlers.list),
  listItem: (state: State, node: ListItem, list?: Parents) =>
    defaultHandlers.listItem(state, node, list && standIn(list)),
  mdxFlowExpression: nothing,
  mdxjsEsm: nothing,
  mdxJsxFlowElement: component,
  mdxJsxTextElement: component,
  mdxTextExpression: nothing,
  paragraph: keepingOrigin(defaultHandlers.paragraph),
  root: (state: State, node: Root) => defaultHandlers.root(state, node.data?.content ?? node) as Element,
  table: keepingOrigin(defaultHandlers.table),
  thematicBreak: keepingOrigin(defaultHandlers.thematicBreak),
};
