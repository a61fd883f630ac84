// :::tip[A *title*]     or     <Admonition type="tip" title="A title">
// Text.                          Text.
// :::                          </Admonition>
//
// In the twin, it is a quote that starts with its title in bold.

import type { Element, ElementContent } from 'hast';
import type { AdmonitionKind } from '../../../theme/model/prose.ts';
import { blockElement } from '../nodes.ts';
import { textProp } from '../props.ts';
import { paragraphs } from '../write.ts';
import { fragment, hasRole } from './fragment.ts';
import type { BlockView, Handler } from './types.ts';

export const admonitionKinds: AdmonitionKind[] = [
  'note',
  'tip',
  'info',
  'warning',
  'danger',
  'caution',
  'important',
  'success',
  'secondary',
];

export interface AdmonitionBlock {
  type: 'admonition';
  kind: AdmonitionKind;
  id?: string;
  className?: string;
}

export const admonition: Handler = ({ name, props, label, children }) => {
  const wanted = admonitionKinds.find((known) => known === name) ?? textProp(props.type) ?? 'note';
  const kind = admonitionKinds.find((known) => known === wanted) ?? 'info';
  const id = textProp(props.id) || undefined;
  const className = textProp(props.class ?? props.className) || undefined;
  const typedTitle = textProp(props.title);
  const title = label ?? (typedTitle ? [{ type: 'text' as const, value: typedTitle }] : undefined);
  const content = title ? [fragment(title, 'title'), ...children()] : children();
  return [blockElement({ type: 'admonition', kind, id, className }, content, false)];
};

function partsOf({ children }: Element): { title?: ElementContent[]; body: ElementContent[] } {
  const [first] = children;
  return hasRole(first, 'title') ? { title: first.children, body: children.slice(1) } : { body: children };
}

export const admonitionView: BlockView<AdmonitionBlock> = {
  prose(block, node, writer) {
    const { title, body } = partsOf(node);
    if (block.id) writer.anchors.push(block.id);
    writer.add({ ...block, title: title && writer.nest(title), children: writer.nest(body) });
  },
  markdown({ kind }, node, writer) {
    const { title, body } = partsOf(node);
    const label = title ? writer.bold(title) : `**${writer.string(`admonition.${kind}`)}**`;
    return paragraphs([label, writer.blocks(body)]).replace(/^(?=(.?))/gm, (_, first) => (first ? '> ' : '>'));
  },
};
