import { listOperations, type OperationEntry, pathOfPointer, pointerTo, type Tag } from '../../shared/openapi.ts';
import { type Definition, rowsOf } from '../../shared/schema/index.ts';
import type { Builtin } from '../../theme/model.ts';
import { routeStep, segmentOf, uniqueIn } from './anchors.ts';
import { chooseLayout, type Layout } from './layout.ts';
import { operationTexts } from './model/titles.ts';
import type { ApiSpec } from './spec.ts';
import { createTags, isBadge, type Tags } from './tags.ts';
import { applyUrlPatterns } from './url-patterns.ts';

interface Placed {
  /** Its fragment in `single`. */
  id: string;
  /** Its place below the reference's route in `pages`. */
  page: string;
  title: string;
}

export interface OperationItem extends Placed {
  type: 'operation';
  entry: OperationEntry;
  aliases: string[];
  /** What its fields' anchors start with in `single`. */
  prefix: string;
  tags: TagItem[];
}

export interface SchemaItem extends Placed {
  type: 'schema';
  definition: Definition;
  tags: TagItem[];
}

export interface TagItem extends Placed {
  type: 'tag';
  name?: string;
  /** Markdown. */
  text: string;
  builtin?: Builtin;
  tag?: Tag;
  group?: string;
  parent?: TagItem;
  children: TagItem[];
  operations: OperationItem[];
  schemas: SchemaItem[];
}

/** Something that has a section in `single`, and a page in `pages`. */
export type Item = TagItem | OperationItem | SchemaItem;

/** What a reference holds, in order. Ids and routes come from names, which no translation changes. */
export interface Contents extends Layout {
  tags: TagItem[];
  topTags: TagItem[];
  operations: OperationItem[];
  schemas: Map<Definition, SchemaItem>;
  /** All of them, by page. */
  items: Map<string, Item>;
}

function operationItems(spec: ApiSpec, entries: OperationEntry[], all: Tags, ids: Set<string>): OperationItem[] {
  const anyTagged = entries.some((entry) => entry.kind === 'path' && entry.operation.tags?.length);
  const steps = new Set<string>();
  return entries.map((entry) => {
    const { operationId, tags: names } = entry.operation;
    const listed = [...new Set(names)].map((name) => all.named(name)).filter(({ tag }) => !tag?.['x-traitTag']);
    const tags = listed.filter(({ tag }) => !isBadge(tag));
    const fragments = (name: string): string[] => {
      const short = uniqueIn(ids, name);
      return [...listed.map((tag) => uniqueIn(ids, `${tag.id}/${short.replace(/^\//, '')}`)), short];
    };
    const pointer = pointerTo(entry.at).slice(1).replaceAll('%25', '%');
    const [id = '', ...aliases] = fragments(operationId ? `operation/${operationId}` : pointer);
    // Redoc files a webhook under "paths".
    if (!operationId && entry.kind === 'webhook') aliases.push(...fragments(pointer.replace('webhooks', 'paths')));
    if (tags.length === 0)
      tags.push(all.builtin(entry.kind === 'webhook' ? 'webhooks' : anyTagged ? 'other' : 'operations'));
    // A step has no slash, so no operation's fields can take another's anchors.
    const step = routeStep(steps, operationId ?? `${entry.method} ${entry.path}`);
    const place = { id, aliases, page: `operations/${step}`, prefix: `operation/${step}/` };
    const item: OperationItem = { type: 'operation', ...place, title: operationTexts(spec, entry).title, entry, tags };
    for (const tag of tags) tag.operations.push(item);
    return item;
  });
}

function schemaItems({ definitions, settings, scan }: ApiSpec, all: Tags, ids: Set<string>): SchemaItem[] {
  const hasRows = ({ schema }: Definition): boolean => rowsOf(definitions.merge(schema)).length > 0;
  const inner = [...scan().inner].map(definitions.at).filter(hasRows);
  const steps = new Set<string>();
  return [...new Set([...definitions.components(), ...inner])].map((definition) => {
    const { name: title, schema, component } = definition;
    const tags = [...new Set(component ? schema['x-tags'] : [])].map((name) => all.named(name));
    const rest = settings.schemaDefinitionsTagName;
    if (tags.length === 0) tags.push(rest === undefined ? all.builtin('schemas') : all.named(rest));
    const id = uniqueIn(ids, `schema/${/^[\w.-]+$/.test(title) ? title : segmentOf(title)}`);
    const item: SchemaItem = {
      type: 'schema',
      id,
      page: `schemas/${routeStep(steps, title)}`,
      title,
      definition,
      tags,
    };
    for (const tag of tags) tag.schemas.push(item);
    return item;
  });
}

export function contentsOf(spec: ApiSpec): Contents {
  const ids = new Set<string>();
  const all = createTags(spec, ids);
  const entries = listOperations(spec.document);
  const operations = operationItems(spec, entries, all, ids);
  const schemas = schemaItems(spec, all, ids);
  const tags = all.arrange();
  applyUrlPatterns(spec, [...operations, ...schemas, ...tags]);
  return {
    ...chooseLayout(spec, entries, schemas.length),
    tags,
    topTags: tags.filter((tag) => !tag.parent),
    operations,
    schemas: new Map(schemas.map((item) => [item.definition, item])),
    items: new Map([...tags, ...operations, ...schemas].map((item) => [item.page, item])),
  };
}

/** An operation by its pointer, or else by its id. */
export function findOperation(spec: ApiSpec, pointer: string | undefined, id?: string): OperationItem | undefined {
  const at = pointer && String(pathOfPointer(pointer));
  return spec
    .contents()
    .operations.find(({ entry }) => (at ? String(entry.at) === at : id && entry.operation.operationId === id));
}
