import type { Element, Nodes } from 'hast';

const textless = new Set(['script', 'style', 'svg', 'template']);

/** Whether a reader meets the words that an element holds. The numbers and arrows of footnotes are no words. */
export function isRead({ tagName, properties }: Element): boolean {
  if (textless.has(tagName) || properties.ariaHidden === 'true' || properties.hidden === true) return false;
  return !(
    'dataFootnoteRef' in properties ||
    'dataFootnoteBackref' in properties ||
    properties.id === 'footnote-label'
  );
}

export function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'element' && (node.tagName === 'br' || !isRead(node))) return node.tagName === 'br' ? ' ' : '';
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

export function foldSpace(text: string): string {
  return text.replace(/[\n\t][ \n\t]*| [ \n\t]+/g, ' ').trim();
}

export function firstLineOf(node: Nodes): string {
  return foldSpace(textOf(node).trim().split('\n', 1)[0] ?? '');
}
