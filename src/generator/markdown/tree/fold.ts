import type { Parent, RootContent } from 'mdast';
import { error, warning } from '../../diagnostics.ts';
import { limits } from '../../limits.ts';
import { jsxElement } from '../nodes.ts';
import { tooDeep } from '../refusal.ts';
import { isComponent } from '../scan/components.ts';
import type { Token } from '../scan/mask.ts';
import { locate, type Source } from '../source.ts';
import { groupCodeTabs } from './code-tabs.ts';
import { htmlNode, writeTag } from './html.ts';
import { componentNode, expressionText } from './jsx.ts';
import { asInline, callerChildren, includePartial } from './partial.ts';
import { fillAttributes } from './variables.ts';

export type Item = RootContent | Token;

type Start = Token & { kind: 'tag' | 'container' };

interface Open {
  token: Start;
  children: RootContent[];
}

export const inlineParents = new Set(['paragraph', 'heading', 'tableCell', 'emphasis', 'strong', 'delete', 'link']);

/** These hold text, never paragraphs. */
const textElement = /^(?:p|h[1-6]|summary)$/;

/** Turns the tokens among some siblings into nodes: what lies between a start and its end becomes its children. */
export function fold(source: Source, items: Item[], parent: Parent, depth: number): RootContent[] {
  const top: RootContent[] = [];
  const stack: Open[] = [];
  const inline = inlineParents.has(parent.type);
  const add = (nodes: RootContent[]): void => {
    for (const node of nodes) (stack.at(-1)?.children ?? top).push(node);
  };
  const closeFrom = (index: number, closed: boolean): void => {
    while (stack.length > index) {
      const open = stack.pop() as Open;
      add(build(source, open, closed && stack.length === index, inline, depth + stack.length));
    }
  };
  let inText = false;
  for (const item of items) {
    if (!('kind' in item))
      add([inText && item.type === 'paragraph' ? jsxElement(null, [], item.children, true) : item]);
    else if (item.kind === 'tag' && !isComponent(source, item.tag.name)) {
      if (textElement.test(item.tag.name)) inText = !item.tag.closing && !item.tag.selfClosing;
      add([htmlNode(source.context, writeTag(source, item.tag))]);
    } else if (item.kind === 'end' || (item.kind === 'tag' && item.tag.closing)) {
      const index = stack.findLastIndex(({ token }) => nameOf(token) === nameOf(item));
      if (index >= 0) closeFrom(index, true);
      else if (item.kind === 'tag') add([typedText(source, item)]);
    } else if (item.kind === 'tag' || item.kind === 'container') {
      stack.push({ token: item, children: [] });
      if (depth + stack.length > limits.markdownDepth) throw tooDeep(locate(source, item.start));
      if (item.kind === 'tag' && item.tag.selfClosing) closeFrom(stack.length - 1, true);
    } else add(leafNodes(source, item));
  }
  closeFrom(0, false);
  return top;
}

function nameOf(token: Token): string {
  return token.kind === 'tag' ? token.tag.name : ':::';
}

function typedText(source: Source, { start, end }: Token): RootContent {
  return { type: 'text', value: source.masked.source.slice(start, end) };
}

function leafNodes(source: Source, token: Token): RootContent[] {
  if (token.kind === 'text') return [typedText(source, token)];
  if (token.kind === 'expression') {
    return asInline(callerChildren(source, token) ?? [{ type: 'text', value: expressionText(source, token) }]);
  }
  if (token.kind !== 'leaf') return [];
  const [attributes, at] = [fillAttributes(token.attributes, source), locate(source, token.start)];
  return [{ type: 'leafDirective', name: token.name, attributes, children: [], data: { at } }];
}

function build(source: Source, open: Open, closed: boolean, inline: boolean, depth: number): RootContent[] {
  const { token } = open;
  const children = groupCodeTabs(open.children);
  const at = locate(source, token.start);
  const warn = (message: string, remedy: string): void =>
    void source.context.diagnostics.push(warning('unclosed-block', at, message, remedy));
  if (token.kind === 'container') {
    // What is left of these blocks is shown, and is then a part of the page like any other.
    if (token.name === 'only' && !source.context.viewer.keepsMarks) return children;
    if (!closed) warn('This block is never closed, so it runs to the end.', 'Add a line with ":::" after its text.');
    const [label] = children;
    if (token.titled && label?.type === 'paragraph') label.data = { directiveLabel: true };
    const attributes = fillAttributes(token.attributes, source);
    if (attributes.id) source.context.ids.reserve(attributes.id);
    return [{ type: 'containerDirective', name: token.name, attributes, children, data: { at } } as RootContent];
  }
  const { tag } = token;
  if (closed) {
    const node = componentNode(source, tag, children, inline);
    const from = source.imports.get(tag.name)?.from ?? '';
    return /\.mdx?$/i.test(from) ? includePartial(source, node, from, depth) : [node];
  }
  const text = source.masked.source;
  const startsLine = text.slice(text.lastIndexOf('\n', tag.start) + 1, tag.start).trim() === '';
  const message = `This <${tag.name}> is never closed, so it is shown as typed.`;
  const remedy = `Add </${tag.name}> at the same level, or end the tag with "/>".`;
  // What a component of the site holds may be meant to be hidden.
  if (source.context.components.includes(tag.name) && (startsLine || text.includes(`</${tag.name}>`, tag.end))) {
    source.context.diagnostics.push(error('unclosed-block', at, message, remedy));
  }
  // A bare tag in a sentence is a name or a type, as in `List<Tabs>`.
  else if (startsLine || tag.attributes.length > 0) warn(message, remedy);
  return [typedText(source, token), ...children];
}
