import { perObject, perPart, remember } from '../../../shared/memo.ts';
import type { NavEntry, ReferenceView } from '../../../theme/model.ts';
import { addressOf, routeOf } from '../addresses.ts';
import type { Item, OperationItem, SchemaItem, TagItem } from '../contents.ts';
import type { ApiSpec } from '../spec.ts';
import { type Draft, urlOf } from './later.ts';
import { introductionOf, overviewId } from './overview.ts';
import { securityId } from './security.ts';

type Entry = Draft<NavEntry>;

/** In `pages`, a list shows this many entries around the current one, so a page does not grow with the spec. */
const listed = { tags: 100, operations: 30, schemas: 10 };

function createEntry(spec: ApiSpec, item: TagItem | OperationItem | SchemaItem): Entry {
  const url = urlOf(addressOf(spec, item));
  if ('definition' in item) return { label: item.definition.name, url };
  if (!('entry' in item)) return { label: item.label, builtin: item.builtin, url };
  const { method, path, kind, operation } = item.entry;
  return {
    label: item.title,
    url,
    method: method.toUpperCase(),
    path,
    webhook: kind === 'webhook',
    deprecated: operation.deprecated,
  };
}

export const entryOf = perPart(createEntry);

const tagsByParent = perObject((spec: ApiSpec) => {
  const below = new Map<TagItem | undefined, TagItem[]>();
  for (const tag of spec.contents().tags) remember(below, tag.parent, () => []).push(tag);
  return below;
});

export function childTags(spec: ApiSpec, parent: TagItem | undefined): TagItem[] {
  return tagsByParent(spec).get(parent) ?? [];
}

const itemsOf = perObject((tag: TagItem) => [...tag.operations, ...tag.schemas]);

function around<T extends Item>(items: T[], current: Item | undefined, size: number): T[] {
  const start = Math.max(0, Math.min(items.indexOf(current as T) - size / 2, items.length - size));
  return items.slice(start, start + size);
}

function openingEntries(spec: ApiSpec, current: boolean): Entry[] {
  const link = (fragment?: string) => urlOf({ route: routeOf(spec), fragment });
  const headings = introductionOf(spec)?.headings ?? [];
  const top = Math.min(...headings.map((heading) => heading.level));
  const sections: Entry[] = headings
    .filter((heading) => heading.level === top)
    .map(({ id, text }) => ({ label: text, url: link(id) }));
  const placed = introductionOf(spec)?.view.embeds.some(
    (embed) => embed.type === 'security' && embed.schemes.length > 0,
  );
  const hasSchemes = Object.keys(spec.document.components?.securitySchemes ?? {}).length > 0;
  if (hasSchemes && !placed && !headings.some((heading) => heading.id === securityId)) {
    sections.push({ label: 'Authentication', builtin: 'authentication', url: link(securityId) });
  }
  const isSingle = spec.contents().layout === 'single';
  return [
    { label: 'Overview', builtin: 'overview', url: link(isSingle ? overviewId : undefined), current },
    ...sections,
  ];
}

type Group = Draft<ReferenceView['nav'][number]>;

/** Stands for the top tag that the current page is under. */
const openRun: Entry[] = [];

function tagEntry(spec: ApiSpec, tag: TagItem, trail: Item[]): Entry {
  const isSingle = spec.contents().layout === 'single';
  const current = trail.at(-1);
  const marked = (item: TagItem | OperationItem | SchemaItem): Entry =>
    item === current ? { ...entryOf(spec, item), current: true } : entryOf(spec, item);
  const entry = marked(tag);
  if (!isSingle && !trail.includes(tag)) return entry;
  const all = itemsOf(tag);
  const shown = isSingle ? all : around(all, current, tag.operations.length > 0 ? listed.operations : listed.schemas);
  const entries: Entry[] = shown.map(marked);
  if (shown.length < all.length) entries.push({ label: '', url: entry.url, more: all.length - shown.length });
  return { ...entry, entries: [...entries, ...childTags(spec, tag).map((child) => tagEntry(spec, child, trail))] };
}

function groupsAround(spec: ApiSpec, top: Item | undefined): Group[] {
  const tags = childTags(spec, undefined);
  const shown = spec.contents().layout === 'single' ? tags : around(tags, top, listed.tags);
  const groups = new Map<string | undefined, Entry[][]>();
  for (const tag of shown) {
    const runs = remember(groups, tag.group, () => [[]]);
    if (tag === top) runs.push(openRun, []);
    else runs.at(-1)?.push(tagEntry(spec, tag, []));
  }
  const nav = [...groups].map(([name, runs]) => ({ name, runs }));
  if (shown.length < tags.length) {
    nav.at(-1)?.runs.push([{ label: '', url: urlOf({ route: routeOf(spec) }), more: tags.length - shown.length }]);
  }
  return [{ runs: [openingEntries(spec, spec.contents().layout === 'pages' && !top)] }, ...nav];
}

/** All pages under one top tag share the rest of their menu. */
const sharedGroups = perPart<ApiSpec, Item, Group[]>(groupsAround);

/** `trail` leads from a top tag down to the current page, and is empty on the overview. */
export function navOf(spec: ApiSpec, trail: Item[]): Group[] {
  const [top] = trail;
  if (!top) return groupsAround(spec, undefined);
  return sharedGroups(spec, top).map(({ name, runs }) => ({
    name,
    runs: runs.map((run) => (run === openRun ? [tagEntry(spec, top as TagItem, trail)] : run)),
  }));
}
