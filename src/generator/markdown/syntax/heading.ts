// ## A heading {#its-id}

import type { Element } from 'hast';
import type { Heading } from 'mdast';
import type { ParseContext } from '../source.ts';
import { foldSpace, textOf } from '../views/plain-text.ts';
import type { BlockView } from './types.ts';

export interface HeadingBlock {
  type: 'heading';
  /** The H1 at the top, which is the page's title. */
  top?: boolean;
  /** Whether its id was made from its text. */
  slugged?: boolean;
  /** One that a site's component rendered. It keeps its own markup. */
  bare?: boolean;
}

/** `plain` is what remark-rehype made of the node. */
export function heading({ data = {}, depth }: Heading, plain: Element, context: ParseContext): Element {
  const isNew = context.guide && data.slugText === undefined && depth > 1;
  plain.properties.id ??= data.id ?? (isNew ? context.ids.takeForHeading(textOf(plain)) : undefined);
  const slugged = plain.properties.id === data.id && data.explicitId === undefined;
  plain.data = { typed: data.typed, block: { type: 'heading', top: data.top, slugged } };
  return plain;
}

export function levelOf({ tagName }: Element): number {
  return Number(tagName.slice(1));
}

export const headingView: BlockView<HeadingBlock> = {
  prose({ top, bare }, node, writer) {
    const id = String(node.properties.id ?? '');
    if (!id && !top) return writer.keep(node);
    const [level, text, children] = [levelOf(node), foldSpace(textOf(node)), writer.nest(node.children)];
    if (top) {
      writer.title = { text, nodes: children };
      // Links to the title's explicit id still arrive.
      if (id) writer.keep({ ...node, tagName: 'span', properties: { id }, children: [] });
      return;
    }
    writer.headings.push({ level, id, children });
    if (bare) writer.wrap(node, children);
    else writer.add({ type: 'heading', level, id, text, children });
  },
};
