import type { Nodes } from 'hast';

export function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'element' && (node.tagName === 'br' || 'dataFootnoteRef' in node.properties))
    return node.tagName === 'br' ? ' ' : '';
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

export function foldSpace(text: string): string {
  return text.replace(/[\n\t][ \n\t]*| [ \n\t]+/g, ' ').trim();
}
