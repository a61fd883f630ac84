import { escapeAttribute, escapeText } from '../../shared/escape.ts';
import type { ProseNode } from '../../theme/model.ts';

/** Prose as HTML that needs none of the theme's styles or scripts, since a feed reader has neither. */
export function feedHtml(nodes: ProseNode[], targets: { url?: string }[], strings: Record<string, string>): string {
  const all = (children: ProseNode[]): string => children.map(one).join('');
  const url = (target: number): string => escapeAttribute(targets[target]?.url ?? '');
  const titled = (title: string, body: ProseNode[]): string => `<p><strong>${title}</strong></p>${all(body)}`;
  function one(node: ProseNode): string {
    if (typeof node === 'string') return node;
    switch (node.type) {
      case 'link':
        return url(node.target) ? `<a href="${url(node.target)}">${all(node.children)}</a>` : all(node.children);
      case 'image':
        return `<img src="${url(node.target)}"${node.attributes}>`;
      case 'url':
        return url(node.target);
      case 'string':
        return escapeAttribute(strings[node.key] ?? '');
      case 'code':
        return `<pre><code>${node.html}</code></pre>`;
      case 'heading':
        return `<h${node.level}>${all(node.children)}</h${node.level}>`;
      case 'admonition': {
        const title = node.title ? all(node.title) : escapeText(strings[`admonition.${node.kind}`] ?? '');
        return `<blockquote>${titled(title, node.children)}</blockquote>`;
      }
      case 'tabs':
        return node.tabs.map((tab) => titled(escapeText(tab.label), tab.children)).join('');
      default:
        return 'children' in node ? all(node.children) : '';
    }
  }
  return all(nodes);
}
