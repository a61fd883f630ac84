import { perObject } from '../../shared/memo.ts';
import type { OpenApiDocument, OperationEntry } from '../../shared/openapi.ts';
import { isAbsent, labelOf, type MergedSchema, type WalkedField, walkFields } from '../../shared/schema/index.ts';
import type { ApiSpec } from '../openapi/index.ts';
import { operationsIn, requestSchemas, successSchemas } from './bodies.ts';
import { entitiesOf, mergeDefinition } from './entities.ts';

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

/** What a site's specs give, each thing once. */
export interface Inventory {
  entities: Entity[];
  calls: Call[];
  /** The listed entity that one of a spec's entities is. */
  entityOf(spec: ApiSpec, name: string): Entity | undefined;
}

export const fieldsOf = perObject((schema: MergedSchema) => walkFields(schema));

export const typeOf = perObject((schema: MergedSchema): string =>
  labelOf(schema)
    .map((part) => (typeof part === 'string' ? part : part.name))
    .join(''),
);

export function pathOf(field: WalkedField): string {
  return field.names.join('.');
}

const callsIn = perObject((document: OpenApiDocument) =>
  operationsIn(document).map((entry) => ({
    entry,
    key: `${entry.method} ${entry.servers[0]?.url} ${entry.path}`,
    fields: (): WalkedField[] => successSchemas(document, entry).flatMap(fieldsOf),
    inputs: (): WalkedField[] =>
      requestSchemas(document, entry)
        .flatMap(fieldsOf)
        .filter((field) => !isAbsent(field.schema, 'request')),
  })),
);

/**
 * A spec that gathers others repeats them, so the first of each entity and operation is kept, and specs with pages to
 * link to come first. It reads the untranslated documents, so every locale shares the work.
 */
export const inventoryOf = perObject((specs: Map<string, ApiSpec>): Inventory => {
  const entities = new Map<string, Entity>();
  const keys = new Map<string, string>();
  const calls = new Map<string, Call>();
  for (const spec of [...specs.values()].sort((a, b) => Number(!a.settings.route) - Number(!b.settings.route))) {
    for (const definition of entitiesOf(spec.original)) {
      const fields = fieldsOf(mergeDefinition(spec.original, definition));
      const key = [definition.name, ...fields.map(pathOf)].join();
      keys.set(`${spec.id}/${definition.name}`, key);
      if (!entities.has(key)) entities.set(key, { spec, name: definition.name, fields });
    }
    for (const { entry, key, fields, inputs } of callsIn(spec.original)) {
      if (!calls.has(key)) calls.set(key, { spec, entry, fields: fields(), inputs: inputs() });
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
