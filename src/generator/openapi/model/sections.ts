import { methodOf } from '../../../shared/openapi.ts';
import type { DefinitionView, NavEntry, OperationView, SectionView, TagView } from '../../../theme/model.ts';
import { addressOf, prefixOf } from '../addresses.ts';
import type { Item, OperationItem, SchemaItem, TagItem } from '../contents.ts';
import { bodyBudgets } from '../layout.ts';
import { type ApiSpec, cached } from '../spec.ts';
import { articleOf } from './article.ts';
import { docsLink } from './description.ts';
import { examplesIn, hasVastSample } from './examples.ts';
import { operationOf } from './operation.ts';
import { homeTreeOf } from './tree.ts';
import type { Model } from './types.ts';

/** An item in a list or a menu. */
export const entryOf = cached((spec, item: Item): Model<NavEntry> => {
  const entry = { label: item.title, url: addressOf(spec, item) };
  if (item.type !== 'operation') return item.type === 'tag' ? { ...entry, builtin: item.builtin } : entry;
  const { path, kind, operation } = item.entry;
  return {
    ...entry,
    method: methodOf(item.entry),
    path,
    webhook: kind === 'webhook',
    deprecated: operation.deprecated,
  };
});

export const operationSection = cached((spec, item: OperationItem): Model<OperationView> => {
  const { id, aliases, entry } = item;
  const budget = bodyBudgets[spec.contents().layout];
  return operationOf(spec, entry, { id, aliases, prefix: prefixOf(spec, item), budget });
});

function schemaSection(spec: ApiSpec, item: SchemaItem): Model<DefinitionView> {
  const { id, definition, tags } = item;
  const folded = spec.contents().layout === 'single' && tags[0]?.builtin === 'schemas';
  const media = { schema: { $ref: definition.pointer } };
  return {
    type: 'definition',
    id,
    name: definition.name,
    folded,
    tree: { prefix: prefixOf(spec, item), root: homeTreeOf(spec, definition) },
    examples: folded || hasVastSample(spec, media) ? [] : examplesIn(spec, { 'application/json': media }, 'response'),
  };
}

export const tagSection = cached((spec, item: TagItem): Model<TagView> => {
  const { id, name, title, text, builtin, tag, operations, children } = item;
  const isSingle = spec.contents().layout === 'single';
  const original = spec.original.tags?.find((each) => each.name === name)?.description ?? text;
  // In `single`, a tag's schemas follow at once, and need no list.
  const schemas = item.schemas.filter((schema) => !isSingle || schema.tags[0] !== item);
  return {
    type: 'tag',
    id,
    label: title,
    builtin,
    article: text ? articleOf(spec, text, original, id, isSingle ? 2 : 1).model : undefined,
    docs: docsLink(spec, tag?.externalDocs),
    entries: [...operations, ...schemas, ...children].map((each) => entryOf(spec, each)),
  };
});

export function sectionOf(spec: ApiSpec, item: Item): Model<SectionView> {
  if (item.type === 'tag') return tagSection(spec, item);
  return item.type === 'operation' ? operationSection(spec, item) : schemaSection(spec, item);
}
