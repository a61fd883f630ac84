import { remember } from '../../shared/memo.ts';
import type { Tag } from '../../shared/openapi.ts';
import { redocSlug, routeStep, uniqueIn } from './anchors.ts';
import type { TagItem } from './contents.ts';
import { headlineOf } from './model/titles.ts';
import type { ApiSpec } from './spec.ts';

/** The groups that the spec does not name, in the order in which they follow its own. */
const builtinTitles = { operations: 'Operations', other: 'Other', webhooks: 'Webhooks', schemas: 'Schemas' };
type Builtin = keyof typeof builtinTitles;

/** Such a tag labels its operations, and does not group them. */
export const isBadge = (tag: Tag | undefined): boolean => tag?.kind === 'badge' || tag?.kind === 'audience';

export interface Tags {
  /** A tag that the spec does not declare is made at its first use. */
  named(name: string): TagItem;
  builtin(kind: Builtin): TagItem;
  /** Those with something to show, once all are filled: by group, then those of no group, each before its children. */
  arrange(): TagItem[];
}

export function createTags(spec: ApiSpec, ids: Set<string>): Tags {
  const steps = new Set<string>();
  const byName = new Map<string, TagItem>();
  const builtins = new Map<Builtin, TagItem>();
  const create = (id: string, page: string, title: string, text = ''): TagItem => ({
    type: 'tag',
    id: uniqueIn(ids, id),
    page,
    title,
    text,
    operations: [],
    schemas: [],
    children: [],
  });
  const named = (name: string, tag?: Tag): TagItem =>
    remember(byName, name, () => {
      const { title, rest } = headlineOf(spec, tag?.['x-displayName'] ?? tag?.summary ?? name);
      const text = [rest, tag?.description].filter((each) => each?.trim()).join('\n\n');
      return { ...create(`tag/${redocSlug(name)}`, `tags/${routeStep(steps, name)}`, title, text), name, tag };
    });
  const builtin = (kind: Builtin): TagItem =>
    remember(builtins, kind, () => {
      const page = kind === 'other' ? 'operations' : kind;
      return { ...create(page, page, builtinTitles[kind]), builtin: kind };
    });
  for (const tag of spec.document.tags ?? []) named(tag.name, tag);

  function arrange(): TagItem[] {
    const grouped = (spec.document['x-tagGroups'] ?? []).flatMap((group) => {
      const members = group.tags.flatMap((name) => byName.get(name) ?? []);
      for (const tag of members) tag.group ??= group.name;
      return members;
    });
    const ordered = [...new Set([...grouped, ...byName.values()])];
    const isUnder = (tag: TagItem | undefined, above: TagItem): boolean =>
      tag !== undefined && (tag === above || isUnder(tag.parent, above));
    for (const tag of ordered) {
      const parent = tag.tag?.parent === undefined ? undefined : byName.get(tag.tag.parent);
      if (!isUnder(parent, tag)) tag.parent = parent;
      tag.parent?.children.push(tag);
    }
    const shown = (tag: TagItem): TagItem[] => {
      const below = tag.children.flatMap(shown);
      tag.children = below.filter((each) => each.parent === tag);
      return tag.operations.length + tag.schemas.length + below.length > 0 || tag.text ? [tag, ...below] : [];
    };
    // Components are in no useful order once they are gathered from several files.
    builtins.get('schemas')?.schemas.sort((a, b) => (a.page.toLowerCase() < b.page.toLowerCase() ? -1 : 1));
    const trailing = Object.keys(builtinTitles).flatMap((kind) => builtins.get(kind as Builtin) ?? []);
    return [...ordered.filter((tag) => !tag.parent).flatMap(shown), ...trailing];
  }
  return { named, builtin, arrange };
}
