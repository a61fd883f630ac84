import { perObject } from '../../../shared/memo.ts';
import type { DefinitionView, OperationView, TagView } from '../../../theme/model.ts';
import { operationPrefix, schemaPrefix } from '../addresses.ts';
import { bodyBudgets, type OperationItem, type SchemaItem, type TagItem } from '../contents.ts';
import type { ApiSpec } from '../spec.ts';
import { type Article, articleOf } from './article.ts';
import { examplesIn, hasVastSample, noExamples } from './examples.ts';
import type { Draft } from './later.ts';
import { childTags, entryOf } from './nav.ts';
import { operationOf } from './operation.ts';
import { docsLink } from './passage.ts';
import { homeTreeOf } from './tree.ts';

export const operationSection = perObject((spec: ApiSpec) =>
  perObject((item: OperationItem): Draft<OperationView> => {
    const { id, aliases, entry } = item;
    return operationOf(spec, entry, {
      id,
      aliases,
      prefix: operationPrefix(spec, item),
      budget: bodyBudgets[spec.contents().layout],
    });
  }),
);

export function schemaSection(spec: ApiSpec, item: SchemaItem): Draft<DefinitionView> {
  const { id, definition, tags } = item;
  const isOneOfMany = spec.contents().layout === 'single' && tags[0]?.builtin === 'schemas';
  const content = { 'application/json': { schema: { $ref: definition.pointer } } };
  return {
    type: 'definition',
    id,
    name: definition.name,
    folded: isOneOfMany,
    tree: { prefix: schemaPrefix(spec, item), root: homeTreeOf(spec, definition) },
    examples:
      isOneOfMany || hasVastSample(spec, content['application/json'])
        ? noExamples
        : examplesIn(spec, content, 'response'),
  };
}

export const tagArticle = perObject((spec: ApiSpec) =>
  perObject(({ id, name, tag }: TagItem): Article | null => {
    const text = tag?.description;
    if (!text?.trim()) return null;
    const original = spec.original.tags?.find((each) => each.name === name)?.description ?? text;
    return articleOf(spec, text, original, id, spec.contents().layout === 'single' ? 2 : 1);
  }),
);

export function tagSection(spec: ApiSpec, item: TagItem): Draft<TagView> {
  const { id, label, builtin, tag, operations } = item;
  // In `single`, a tag's schemas follow at once, and need no list.
  const schemas = item.schemas.filter((schema) => spec.contents().layout === 'pages' || schema.tags[0] !== item);
  return {
    type: 'tag',
    id,
    label,
    builtin,
    article: tagArticle(spec)(item)?.view,
    docs: docsLink(spec, tag?.externalDocs),
    entries: [...operations, ...schemas, ...childTags(spec, item)].map((each) => entryOf(spec, each)),
  };
}
