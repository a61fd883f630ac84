import { perObject, perPart } from '../../shared/memo.ts';
import type { OperationEntry } from '../../shared/openapi.ts';
import { isAbsent, labelOf, type MergedSchema, type WalkedField } from '../../shared/schema/index.ts';
import type { Embed } from '../markdown/document.ts';
import type { ApiSpec } from '../openapi/index.ts';
import { fieldsOf, requestSchemas, successSchemas } from '../openapi/tables/operations.ts';
import { mergeDefinition } from './entities.ts';
import { publishedParts } from './published.ts';

export interface Entity {
  spec: ApiSpec;
  name: string;
  fields: WalkedField[];
}

export interface Call {
  spec: ApiSpec;
  entry: OperationEntry;
  /** The fields of its success responses. */
  fields: WalkedField[];
  /** The fields of its request body. */
  inputs: WalkedField[];
}

/** What a site's pages show of its specs, each thing once. */
export interface Inventory {
  entities: Entity[];
  calls: Call[];
  /** The listed entity that one of a spec's entities is. */
  entityOf(spec: ApiSpec, name: string): Entity | undefined;
}

export const typeOf = perObject((schema: MergedSchema): string =>
  labelOf(schema)
    .map((part) => (typeof part === 'string' ? part : part.name))
    .join(''),
);

export function pathOf(field: WalkedField): string {
  return field.names.join('.');
}

/**
 * A spec that gathers others repeats them, so the first of each entity and operation is kept, and specs with pages to
 * link to come first. It reads the untranslated documents, so every locale shares the work.
 */
export const inventoryOf = perPart((specs: Map<string, ApiSpec>, embeds: Embed[]): Inventory => {
  const entities = new Map<string, Entity>();
  const keys = new Map<string, string>();
  const calls = new Map<string, Call>();
  for (const spec of [...specs.values()].sort((a, b) => Number(!a.settings.route) - Number(!b.settings.route))) {
    const published = publishedParts(spec, embeds, [...specs.keys()][0] ?? '');
    for (const definition of published.entities) {
      const fields = fieldsOf(mergeDefinition(spec.original, definition));
      const key = [definition.name, ...fields.map(pathOf)].join();
      keys.set(`${spec.id}/${definition.name}`, key);
      if (!entities.has(key)) entities.set(key, { spec, name: definition.name, fields });
    }
    for (const entry of published.operations) {
      const key = `${entry.method} ${entry.servers[0]?.url} ${entry.path}`;
      if (calls.has(key)) continue;
      const fields = successSchemas(spec.original, entry).flatMap(fieldsOf);
      const inputs = requestSchemas(spec.original, entry).flatMap(fieldsOf);
      calls.set(key, { spec, entry, fields, inputs: inputs.filter((field) => !isAbsent(field.schema, 'request')) });
    }
  }
  return {
    entities: [...entities.values()].sort((a, b) => compare(a.name, b.name)),
    calls: [...calls.values()],
    entityOf: (spec, name) => entities.get(keys.get(`${spec.id}/${name}`) ?? ''),
  };
});

/** Alphabetical, and the same on every machine. */
export function compare(a: string, b: string): number {
  const [left, right] = [`${a.toLowerCase()}\0${a}`, `${b.toLowerCase()}\0${b}`];
  return left < right ? -1 : Number(left > right);
}
