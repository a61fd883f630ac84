import type { Element, Root } from 'hast';
import { createIds } from '../ids.ts';
import { blockOf, forEachElement } from '../nodes.ts';
import { foldSpace, textOf } from '../views/plain-text.ts';

/**
 * Gives an id to each heading that a component rendered. The page's own headings keep theirs, so that adding a component
 * never moves an anchor. Only an id that would give away hidden text, as those of `shortened` would, is made again.
 */
export function nameHeadings(tree: Root, shortened: Set<Element>): void {
  const used: string[] = [];
  const unnamed: Element[] = [];
  forEachElement(tree.children, (node) => {
    const block = blockOf(node);
    const { id, name } = node.properties;
    const isUnnamed = block?.type === 'heading' && (id ? block.slugged && shortened.has(node) : block.bare);
    if (isUnnamed) unnamed.push(node);
    else used.push(...[id, name, block && 'id' in block && block.id].filter(Boolean).map(String));
  });
  const ids = createIds(used);
  for (const node of unnamed) node.properties.id = ids.takeForHeading(foldSpace(textOf(node)));
}
