import type { Element, ElementContent } from 'hast';
import { blockElement, blockOf } from '../nodes.ts';
import type { BlockView } from './types.ts';

/** Nodes that belong together, with no element of their own on the page. The block around them knows their `role`. */
export interface FragmentBlock {
  type: 'fragment';
  role?: 'title' | 'children';
}

export function fragment(children: ElementContent[], role?: FragmentBlock['role']): Element {
  return blockElement({ type: 'fragment', role }, children, true);
}

export function hasRole(node: ElementContent | undefined, role: FragmentBlock['role']): node is Element {
  const block = blockOf(node);
  return block?.type === 'fragment' && block.role === role;
}

export const fragmentView: BlockView<FragmentBlock> = {
  prose({ role }, node, writer) {
    if (role === 'children') writer.nest(node.children, writer.islandChildren);
    else writer.write(node.children);
  },
};
