import type { Card, Link, SidebarItem } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import { firstRoute, type Sidebar } from './places.ts';
import type { Node } from './resolve.ts';

/** Past this many entries, a page holds only its own branch and that branch's neighbours, so its size stays flat. */
const wholeUpTo = 200;
const neighbours = 15;

export const isLarge = (sidebar: Sidebar): boolean => sidebar.all.length > wholeUpTo;

export function linkOf(node: Node, linker: Linker): Link | undefined {
  if (node.route) return { label: node.label, url: linker.url(node.route) };
  const target =
    node.href === undefined ? undefined : linker.resolve({ kind: 'link', url: node.href, file: node.at.file });
  return target?.url === undefined
    ? undefined
    : { label: node.label, url: target.url, external: target.kind !== 'page' || undefined };
}

/**
 * `indexes` is the position of the current page at each level. With `indexUrl`, the entries far from that page are
 * replaced by a link to the full list there.
 */
export function sidebarItems(nodes: Node[], indexes: number[], linker: Linker, indexUrl?: string): SidebarItem[] {
  const [here, ...below] = indexes;
  const more = (count: number): SidebarItem[] =>
    indexUrl && count > 0 ? [{ type: 'more', url: indexUrl, count }] : [];
  const size = indexUrl ? 2 * neighbours + 1 : nodes.length;
  const start = Math.max(0, Math.min((here ?? 0) - neighbours, nodes.length - size));
  const items = nodes.slice(start, start + size).flatMap((node, offset): SidebarItem[] => {
    const { label, className, collapsible = true } = node;
    const onTrail = start + offset === here;
    const current = (onTrail && below.length === 0) || undefined;
    const link = linkOf(node, linker);
    if (node.html !== undefined) return [{ type: 'html', html: node.html, className }];
    if (!node.items) return link ? [{ type: 'link', ...link, current, className }] : [];
    if (indexUrl && !onTrail) {
      const route = node.route ?? firstRoute(node.items);
      return [
        {
          type: 'category',
          label,
          url: route && linker.url(route),
          className,
          collapsible: true,
          open: false,
          items: more(node.items.length),
        },
      ];
    }
    const open = onTrail || !collapsible || !node.collapsed;
    const children = sidebarItems(node.items, onTrail ? below : [], linker, indexUrl);
    return [{ type: 'category', label, url: link?.url, current, className, collapsible, open, items: children }];
  });
  return [...more(start), ...items, ...more(nodes.length - start - size)];
}

export function cardsOf(nodes: Node[], linker: Linker): Card[] {
  return nodes.flatMap((node): Card[] => {
    const link = linkOf({ ...node, route: node.route ?? firstRoute(node.items ?? []) }, linker);
    const kind = node.items ? 'category' : node.href === undefined ? 'page' : 'link';
    const description = node.description ?? (node.guide?.description || undefined);
    return link ? [{ ...link, kind, description, count: node.items?.length }] : [];
  });
}
