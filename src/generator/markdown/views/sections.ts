import type { Element, Parents, Root } from 'hast';
import type { TextSection } from '../document.ts';
import { blockElements } from '../scan/elements.ts';
import { hasRole } from '../syntax/fragment.ts';
import { viewOf } from '../syntax/index.ts';
import { firstLineOf, foldSpace, isRead, textOf } from './plain-text.ts';

/** The words under each heading, for search. The title is not among them. */
export function toSections(tree: Root): TextSection[] {
  let words: string[] = [];
  const sections = [{ anchor: '', title: '', words }];
  const visitChildren = ({ children }: Parents): void => {
    for (const child of children) {
      if (child.type === 'text') words.push(child.value === '\n' ? ' ' : child.value);
      else if (child.type === 'element' && isRead(child)) visit(child);
    }
  };
  const visit = (node: Element): void => {
    const block = node.data?.block;
    if (block?.type === 'heading' && block.top) return;
    if (block?.type === 'heading' && node.properties.id) {
      words = [];
      sections.push({ anchor: String(node.properties.id), title: foldSpace(textOf(node)), words });
      return;
    }
    const label = block && viewOf(block).label?.(block, node);
    const gap = blockElements.has(node.tagName) || node.tagName === 'br' || node.tagName === 'pre' ? ' ' : '';
    if (label || gap) words.push(label ? ` ${label} ` : gap);
    visitChildren(node);
    if (gap || hasRole(node, 'title')) words.push(' ');
  };
  visitChildren(tree);
  return sections
    .map(({ anchor, title, words: all }) => ({ anchor, title, text: foldSpace(all.join('')) }))
    .filter(({ anchor, text }) => anchor || text);
}

/** The first line of the first paragraph or list item that has words. */
export function summaryOf({ children }: Parents): string {
  for (const child of children) {
    if (child.type !== 'element' || !isRead(child)) continue;
    const summary = ((child.tagName === 'p' || child.tagName === 'li') && firstLineOf(child)) || summaryOf(child);
    if (summary) return summary;
  }
  return '';
}
