import { remember } from '../../../shared/memo.ts';
import type { NavEntry, ReferenceView } from '../../../theme/model.ts';
import { addressAt } from '../addresses.ts';
import type { Item, TagItem } from '../contents.ts';
import { introductionOf, overviewOf } from '../model/overview.ts';
import { entryOf } from '../model/sections.ts';
import { type LinkContext, urlOf } from './context.ts';
import { viewOf } from './resolve.ts';

type Group = ReferenceView['nav'][number];

/** In `pages`, a list shows this many entries around the current one, so a page does not grow with the spec. */
const listed = { tags: 100, operations: 30, schemas: 10 };

function around<T extends Item>(items: T[], current: Item | undefined, size: number): T[] {
  const start = Math.max(0, Math.min(items.indexOf(current as T) - size / 2, items.length - size));
  return items.slice(start, start + size);
}

function entryView(item: Item, context: LinkContext): NavEntry {
  const entry = entryOf(context.spec, item);
  return remember(context.shared, entry, () => viewOf<NavEntry>(entry, context)) as NavEntry;
}

function openingEntries(context: LinkContext, current: boolean): NavEntry[] {
  const { spec } = context;
  const url = (fragment?: string): string | undefined => urlOf(addressAt(spec, '', fragment), context);
  const { id, security } = overviewOf(spec);
  const isSingle = spec.contents().layout === 'single';
  return [
    { label: 'Overview', builtin: 'overview', url: url(isSingle ? id : undefined), current: current && !isSingle },
    ...(introductionOf(spec)?.sections ?? []).map(({ id, title }) => ({ label: title, url: url(id) })),
    ...(security?.id ? [{ label: 'Authentication', builtin: 'authentication' as const, url: url(security.id) }] : []),
  ];
}

function tagEntry(tag: TagItem, trail: Item[], context: LinkContext): NavEntry {
  const isSingle = context.spec.contents().layout === 'single';
  const current = trail.at(-1);
  const marked = (item: Item): NavEntry =>
    item === current ? { ...entryView(item, context), current: true } : entryView(item, context);
  const entry = marked(tag);
  if (!isSingle && !trail.includes(tag)) return entry;
  const all = [...tag.operations, ...tag.schemas];
  const shown = isSingle ? all : around(all, current, tag.operations.length > 0 ? listed.operations : listed.schemas);
  const entries = shown.map(marked);
  if (shown.length < all.length) entries.push({ label: '', url: entry.url, more: all.length - shown.length });
  return { ...entry, entries: [...entries, ...tag.children.map((child) => tagEntry(child, trail, context))] };
}

/** Stands for the top tag that the current page is under. */
const openRun: NavEntry[] = [];

function groupsAround(top: Item | undefined, context: LinkContext): Group[] {
  const { layout, topTags } = context.spec.contents();
  const shown = layout === 'single' ? topTags : around(topTags, top, listed.tags);
  const groups = new Map<string | undefined, NavEntry[][]>();
  for (const tag of shown) {
    const runs = remember(groups, tag.group, () => [[]]);
    if (tag === top) runs.push(openRun, []);
    else runs.at(-1)?.push(tagEntry(tag, [], context));
  }
  const nav = [...groups].map(([name, runs]) => ({ name, runs }));
  const opening = openingEntries(context, !top);
  const more = topTags.length - shown.length;
  if (more > 0) nav.at(-1)?.runs.push([{ label: '', url: opening[0]?.url, more }]);
  return [{ runs: [opening] }, ...nav];
}

/** From a top tag down to the item. */
function trailTo(item: Item | undefined): Item[] {
  return item ? [...trailTo(item.type === 'tag' ? item.parent : item.tags[0]), item] : [];
}

/** The menu and the breadcrumbs of an item's page, or of the overview. */
export function navOf(item: Item | undefined, context: LinkContext): Pick<ReferenceView, 'trail' | 'nav'> {
  const trail = trailTo(item);
  const top = trail[0] as TagItem | undefined;
  if (!top) return { trail: [], nav: groupsAround(undefined, context) };
  // All pages under one top tag share the rest of their menu.
  const groups = remember(context.shared, top, () => groupsAround(top, context)) as Group[];
  const overview = { label: context.spec.title, url: urlOf(addressAt(context.spec), context) };
  return {
    trail: [overview, ...trail.slice(0, -1).map((tag) => entryView(tag, context))],
    nav: groups.map(({ name, runs }) => ({
      name,
      runs: runs.map((run) => (run === openRun ? [tagEntry(top, trail, context)] : run)),
    })),
  };
}
