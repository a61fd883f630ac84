// A shortcut for twins: a block that is shown just as it was typed is copied from the source. Writing every block back
// from HTML gives the same text, but would be the slowest step of a build.

import type { Element } from 'hast';
import type { RootContent } from 'mdast';
import { matchAt } from '../scan/tag.ts';
import type { Source } from '../source.ts';

const destination = /\s*(<[^<>\n]*>|(?:\\.|[^\s()\\]|\((?:\\.|[^\s()\\])*\))*)/dy;

/** Notes the Markdown of a top-level block that Gatefold did not change. */
export function keepTyped({ context, masked: { text } }: Source, node: RootContent): void {
  const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
  // A plugin may change any node, and the first line of an indented block would lose its margin.
  if (context.hasPlugins || (start > 0 && text[start - 1] !== '\n')) return;
  node.data ??= {};
  node.data.typed = text.slice(start, end);
}

/** The typed Markdown of a block, with what `urlOf` gives in place of each link's and image's URL. */
export function copyTyped(block: Element, typed: string, urlOf: (node: Element) => string | undefined): string {
  if (!typed.includes('](')) return typed.trimEnd();
  const base = block.position?.start.offset ?? 0;
  let [markdown, copied] = ['', 0];
  // An image inside a link comes first, as its URL does.
  const visit = (node: Element): void => {
    for (const child of node.children) if (child.type === 'element') visit(child);
    if (node.tagName !== 'a' && node.tagName !== 'img') return;
    const start = (node.position?.start.offset ?? 0) - base;
    const link = typed.slice(start, (node.position?.end.offset ?? 0) - base);
    const titleLength = String(node.properties.title ?? '').length;
    const middle = /^!?\[/.test(link) ? link.lastIndexOf('](', link.length - titleLength - 2) : -1;
    const url = middle < 0 ? undefined : urlOf(node);
    const [from, to] = (url && matchAt(destination, typed, start + middle + 2)?.indices?.[1]) || [];
    if (from === undefined || to === undefined) return;
    markdown += typed.slice(copied, from) + url;
    copied = to;
  };
  visit(block);
  return (markdown + typed.slice(copied)).trimEnd();
}
