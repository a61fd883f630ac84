import type { Parent, RootContent } from 'mdast';
import { warning } from '../diagnostics.ts';
import { limits } from '../limits.ts';
import { group } from './marks.ts';
import { tooDeep } from './refusal.ts';
import type { Token } from './scan/draft.ts';
import { locate, type Source } from './source.ts';
import { admonition } from './syntax/admonition.ts';
import { component, isComponent } from './syntax/components.ts';
import { embed } from './syntax/embed.ts';
import { htmlNode, writeTag } from './syntax/html.ts';
import { fillAttributes } from './syntax/variables.ts';

export type Item = RootContent | Token;

interface Open {
  token: Token;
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
  const closeFrom = (index: number, ending?: Token): void => {
    while (stack.length > index) {
      const open = stack.pop() as Open;
      add(build(source, open, stack.length === index ? ending : undefined, inline, depth + stack.length));
    }
  };
  let inText = false;
  for (const item of items) {
    if (!('kind' in item)) add([inText && item.type === 'paragraph' ? group(source.page, item.children) : item]);
    else if (item.kind === 'text') add([typedText(source, item)]);
    else if (item.kind === 'embed') add(embed(source, item, item.name, fillAttributes(item.attributes, source)));
    else if (item.kind === 'tag' && !isComponent(source, item.tag.name)) {
      if (textElement.test(item.tag.name)) inText = !item.tag.closing && !item.tag.selfClosing;
      add([htmlNode(source.page, writeTag(source, item.tag))]);
    } else if (item.kind === 'end' || (item.kind === 'tag' && item.tag.closing)) {
      const index = stack.findLastIndex(({ token }) => nameOf(token) === nameOf(item));
      if (index >= 0) closeFrom(index, item);
      else if (item.kind === 'tag') add([typedText(source, item)]);
    } else if (item.kind !== 'nothing') {
      stack.push({ token: item, children: [] });
      if (depth + stack.length > limits.markdownDepth) throw tooDeep(locate(source, item.start));
      if (item.kind === 'tag' && item.tag.selfClosing) closeFrom(stack.length - 1, item);
    }
  }
  closeFrom(0);
  return top;
}

function nameOf(token: Token): string {
  return token.kind === 'tag' ? token.tag.name : ':::';
}

function typedText(source: Source, { start, end }: Token): RootContent {
  return { type: 'text', value: source.draft.source.slice(start, end) };
}

function build(
  source: Source,
  { token, children }: Open,
  ending: Token | undefined,
  inline: boolean,
  depth: number,
): RootContent[] {
  const { page } = source;
  const warn = (message: string, remedy: string): void =>
    void page.diagnostics.push(warning('unclosed-block', locate(source, token.start), message, remedy));
  if (token.kind === 'tag') {
    const { tag } = token;
    if (ending) return component({ source, tag, span: { start: tag.start, end: ending.end }, children, inline, depth });
    // In a sentence, it is a name or a type, as in `List<Tabs>`.
    const alone = /^\s*$/.test(
      source.draft.source.slice(source.draft.source.lastIndexOf('\n', tag.start) + 1, tag.start),
    );
    if (alone || tag.attributes.length > 0) {
      warn(
        `This <${tag.name}> is never closed, so it is shown as typed.`,
        `Add </${tag.name}> at the same level, or end the tag with "/>".`,
      );
    }
    return [typedText(source, token), ...children];
  }
  if (token.kind !== 'admonition') return children;
  if (!ending) warn('This admonition is never closed, so it runs to the end.', 'Add a line with ":::" after its text.');
  const title = token.titled && children[0]?.type === 'paragraph' ? children[0].children : undefined;
  return [
    admonition(page, token.name, fillAttributes(token.attributes, source), title ? children.slice(1) : children, title),
  ];
}
