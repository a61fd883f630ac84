import { remember } from '../../shared/memo.ts';
import {
  listOperations,
  type OperationEntry,
  pointerTo,
  type RequestBody,
  resolveRef,
  type Tag,
} from '../../shared/openapi.ts';
import { countRows, type Definition, rowsOf } from '../../shared/schema/index.ts';
import type { Builtin } from '../../theme/model.ts';
import { redocSlug, routeStep, segmentOf, uniqueIn } from './anchors.ts';
import { scanDocument } from './scan.ts';
import type { ApiSpec } from './spec.ts';

/** Something that has a section in `single`, and a page in `pages`. */
export interface Item {
  /** Its fragment in `single`. */
  id: string;
  /** Its place below the reference's route in `pages`. */
  page: string;
}

export interface OperationItem extends Item {
  entry: OperationEntry;
  title: string;
  aliases: string[];
  /** What its fields' anchors start with in `single`. */
  prefix: string;
  tags: TagItem[];
}

export interface SchemaItem extends Item {
  definition: Definition;
  tags: TagItem[];
}

export interface TagItem extends Item {
  name?: string;
  label: string;
  builtin?: Builtin;
  tag?: Tag;
  group?: string;
  parent?: TagItem;
  operations: OperationItem[];
  schemas: SchemaItem[];
}

/** What a reference holds, in order. Ids and routes come from names, which no translation changes. */
export interface Contents {
  layout: 'single' | 'pages';
  /** Whether the document is small, whichever layout it has. */
  isSmall: boolean;
  tags: TagItem[];
  operations: OperationItem[];
  schemas: Map<Definition, SchemaItem>;
  hasDatasets: boolean;
}

/** Past any of these, one page would be slow to load. */
const singlePage = { operations: 60, schemas: 150, size: 4000, rows: 2000 };

/** The rows that one body may unfold before it links to named schemas. A large spec repeats them on many pages. */
export const bodyBudgets = { single: 120, pages: 70 };

/** About how many rows an operation shows in `single`, where a shared schema is repeated at each use. */
function rowsShown({ document, definitions }: ApiSpec, { operation, parameters }: OperationEntry): number {
  let rows = parameters.length;
  for (const body of [operation.requestBody, ...Object.values(operation.responses ?? {})]) {
    const media = Object.values(resolveRef<Partial<RequestBody> | undefined>(document, body)?.content ?? {});
    const shapes = new Set(media.map(({ schema = {} }) => definitions.merge(schema)));
    for (const shape of shapes) rows += countRows(shape, bodyBudgets.single);
  }
  return rows;
}

const builtinLabels = { operations: 'Operations', other: 'Other', webhooks: 'Webhooks', schemas: 'Schemas' };

export function titleOf({ operation, pathItem, path, kind }: OperationEntry): string {
  const line = kind === 'path' ? operation.description?.trim().split('\n')[0] : undefined;
  const opening = line?.replace(/^#+ |[*`]|\[|\]\([^)]*\)|\]/g, '');
  const cut = opening && opening.length > 50 ? `${[...opening].slice(0, 50).join('').trimEnd()}…` : opening;
  return operation.summary?.trim() || operation.operationId || pathItem.summary?.trim() || cut || path;
}

function createTags(spec: ApiSpec, ids: Set<string>) {
  const steps = new Set<string>();
  const named = new Map<string, TagItem>();
  const builtins = new Map<Builtin, TagItem>();
  const byName = (name: string, tag?: Tag): TagItem =>
    remember(named, name, () => ({
      id: uniqueIn(ids, `tag/${redocSlug(name)}`),
      page: `tags/${routeStep(steps, name)}`,
      name,
      label: tag?.['x-displayName'] ?? tag?.summary ?? name,
      tag,
      operations: [],
      schemas: [],
    }));
  const builtin = (kind: keyof typeof builtinLabels): TagItem =>
    remember(builtins, kind, () => {
      const page = kind === 'other' ? 'operations' : kind;
      return { id: uniqueIn(ids, page), page, label: builtinLabels[kind], builtin: kind, operations: [], schemas: [] };
    });
  for (const tag of spec.document.tags ?? []) byName(tag.name, tag);
  return { named, builtins, byName, builtin };
}

/** Groups first, in their order, then the tags of no group. A tag follows its parent. */
function arrange(spec: ApiSpec, named: Map<string, TagItem>): TagItem[] {
  const ordered = new Set<TagItem>();
  for (const group of spec.document['x-tagGroups'] ?? []) {
    for (const tag of group.tags.flatMap((name) => named.get(name) ?? [])) {
      tag.group ??= group.name;
      ordered.add(tag);
    }
  }
  for (const tag of named.values()) ordered.add(tag);
  const isUnder = (tag: TagItem | undefined, above: TagItem): boolean =>
    tag !== undefined && (tag === above || isUnder(tag.parent, above));
  for (const tag of ordered) {
    const parent = tag.tag?.parent === undefined ? undefined : named.get(tag.tag.parent);
    if (!isUnder(parent, tag)) tag.parent = parent;
  }
  const below = new Map<TagItem | undefined, TagItem[]>();
  for (const tag of ordered) remember(below, tag.parent, () => []).push(tag);
  const from = (parent?: TagItem): TagItem[] =>
    (below.get(parent) ?? []).flatMap((tag) => {
      const children = from(tag);
      const isEmpty = tag.operations.length + tag.schemas.length + children.length === 0 && !tag.tag?.description;
      return isEmpty ? [] : [tag, ...children];
    });
  return from(undefined);
}

export function contentsOf(spec: ApiSpec): Contents {
  const { document, definitions, settings } = spec;
  const ids = new Set<string>();
  const { named, builtins, byName, builtin } = createTags(spec, ids);
  const entries = listOperations(document);
  const anyTagged = entries.some((entry) => entry.kind === 'path' && entry.operation.tags?.length);

  const steps = new Set<string>();
  const operations = entries.map((entry): OperationItem => {
    const { operationId, tags: names = [] } = entry.operation;
    const listed = [...new Set(names)].map((name) => byName(name));
    const tags = listed.filter((tag) => !tag.tag?.['x-traitTag']);
    const pointer = pointerTo(entry.at).slice(1).replaceAll('%25', '%');
    const step = routeStep(steps, operationId ?? `${entry.method} ${entry.path}`);
    const short = uniqueIn(ids, operationId ? `operation/${operationId}` : pointer);
    const long = tags.map((tag) => uniqueIn(ids, `${tag.id}/${short.replace(/^\//, '')}`));
    const [id = short, ...aliases] = [...long, short];
    if (tags.length === 0)
      tags.push(builtin(entry.kind === 'webhook' ? 'webhooks' : anyTagged ? 'other' : 'operations'));
    // A step has no slash, so no operation's fields can take another's anchors.
    const item = {
      id,
      aliases,
      page: `operations/${step}`,
      prefix: `operation/${step}/`,
      title: titleOf(entry),
      entry,
      tags,
    };
    for (const tag of tags) tag.operations.push(item);
    return item;
  });

  const { size, inner, hasDatasets } = scanDocument(document);
  const hasRows = (definition: Definition): boolean => rowsOf(definitions.merge(definition.schema)).length > 0;
  const all = new Set([...definitions.components(), ...inner.map(definitions.at).filter(hasRows)]);
  const schemaSteps = new Set<string>();
  const schemas = new Map<Definition, SchemaItem>();
  for (const definition of all) {
    const { name, schema, component } = definition;
    const tags = [...new Set(component ? schema['x-tags'] : [])].map((tag) => byName(tag));
    const rest = settings.schemaDefinitionsTagName;
    if (tags.length === 0) tags.push(rest === undefined ? builtin('schemas') : byName(rest));
    const id = uniqueIn(ids, `schema/${/^[\w.-]+$/.test(name) ? name : segmentOf(name)}`);
    const item = { id, page: `schemas/${routeStep(schemaSteps, name)}`, definition, tags };
    schemas.set(definition, item);
    for (const tag of tags) tag.schemas.push(item);
  }

  // Components are in no useful order once they are gathered from several files.
  builtins.get('schemas')?.schemas.sort((a, b) => (a.page.toLowerCase() < b.page.toLowerCase() ? -1 : 1));

  const isSmall =
    operations.length <= singlePage.operations && all.size <= singlePage.schemas && size <= singlePage.size;
  const isShort = (): boolean => entries.reduce((rows, entry) => rows + rowsShown(spec, entry), 0) <= singlePage.rows;
  const trailing = (['operations', 'other', 'webhooks', 'schemas'] as const).flatMap(
    (kind) => builtins.get(kind) ?? [],
  );
  return {
    layout: settings.layout ?? (isSmall && isShort() ? 'single' : 'pages'),
    tags: [...arrange(spec, named), ...trailing],
    operations,
    schemas,
    hasDatasets,
    isSmall,
  };
}
