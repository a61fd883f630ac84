import type { Element, Parents, Root } from 'hast';
import type { TextSection } from '../document.ts';
import { blockElements } from '../scan/elements.ts';
import { viewOf } from '../syntax/index.ts';
import { firstLineOf, foldSpace, isRead, textOf } from './plain-text.ts';

/** The words under each heading, for search. The title is not among them. */
export function toSections(tree: Root): TextSection[] {
  let section: TextSection = { anchor: '', title: '', text: '' };
  const sections = [section];
  const visitChildren = ({ children }: Parents): void => {
    for (const child of children) {
      if (child.type === 'text') section.text += child.value;
      else if (child.type === 'element' && isRead(child)) visit(child);
    }
  };
  const visit = (node: Element): void => {
    const block = node.data?.block;
    if (block?.type === 'heading' && block.top) return;
    if (block?.type === 'heading' && node.properties.id) {
      section = { anchor: String(node.properties.id), title: foldSpace(textOf(node)), text: '' };
      sections.push(section);
      return;
    }
    const label = block && viewOf(block).label?.(block, node);
    const gap = blockElements.has(node.tagName) || node.tagName === 'br' || node.tagName === 'pre' ? ' ' : '';
    section.text += label ? ` ${label} ` : gap;
    visitChildren(node);
    section.text += block?.type === 'fragment' && block.role === 'title' ? ' ' : gap;
  };
  visitChildren(tree);
  for (const each of sections) each.text = foldSpace(each.text);
  return sections[0]?.text ? sections : sections.slice(1);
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
