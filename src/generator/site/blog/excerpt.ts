import type { ProseNode, Target } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import type { Post } from './types.ts';

/** Where a post's links lead when its text stands away from its page. */
export function targetsOf({ guide }: Post, linker: Linker): Target[] {
  const own = linker.from(guide.route);
  return guide.shown.outline.references.map((reference) => {
    const target = own.resolve(reference);
    return /^[#?]/.test(target.url ?? '') ? { ...target, url: linker.url(guide.route) + target.url } : target;
  });
}

/**
 * A post's prose for a page that lists several: it has no embeds, and no ids but those of headings that the page has
 * not yet `taken`.
 * Its headings are a level lower, and its footnotes' links lead to `url`.
 */
export function forList(nodes: ProseNode[], url: string, taken: Set<string>): ProseNode[] {
  const inner = (children: ProseNode[]): ProseNode[] => forList(children, url, taken);
  return nodes.flatMap((node): ProseNode | ProseNode[] => {
    if (typeof node === 'string') {
      return node.replace(/<[a-z][^<>]*/g, (tag) =>
        tag.replace(/ (?:id|aria-describedby)="[^"]*"/g, '').replace(' href="#', () => ` href="${url}#`),
      );
    }
    if (node.type === 'embed' || node.type === 'toc') return [];
    if (node.type === 'heading') {
      const id = taken.has(node.id) ? '' : node.id;
      taken.add(id);
      return { ...node, id, level: Math.min(node.level + 1, 6), children: inner(node.children) };
    }
    if (node.type === 'tabs')
      return { ...node, tabs: node.tabs.map((tab) => ({ ...tab, children: inner(tab.children) })) };
    if (node.type === 'admonition') return { ...node, id: undefined, children: inner(node.children) };
    return 'children' in node ? { ...node, children: inner(node.children) } : node;
  });
}
