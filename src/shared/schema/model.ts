import { lazy, perObject, remember } from '../memo.ts';
import { type MergedSchema, mergeSchema } from './merge.ts';
import { pathOfPointer, pointerTo, valueAt } from './pointers.ts';
import type { Schema } from './schema.ts';
import { keysOf, stringifyJson } from './values.ts';

/** A named schema: a component, or any other that a `$ref` points at. Each is shown in full in one place. */
export interface Definition {
  name: string;
  pointer: string;
  schema: Schema;
  component: boolean;
}

/** The schemas under one root. Each is looked up and merged once, and every view reads the result. */
export interface SchemaModel {
  /** In the author's order. */
  components(): Definition[];
  component(name: string): Definition | undefined;
  at(pointer: string): Definition;
  merge(schema: Schema): MergedSchema;
  /** What a value must be to fit all of `schemas`. Those written alike share a result: large specs repeat them. */
  mergeAll(schemas: Schema[]): MergedSchema;
}

/** `home` leads from the root to the map of components. */
export function createModel(root: object, home: string[]): SchemaModel {
  const definitions = new Map<string, Definition>();
  const referred = new Map<Definition, MergedSchema>();
  const alike = new Map<string, MergedSchema>();
  // A discriminator's subtypes depend on which schema has it, so that one stands alone.
  const shared = perObject((schema: Schema) =>
    schema.discriminator ? model.merge(schema) : remember(alike, stringifyJson(schema), () => model.merge(schema)),
  );
  const define = (pointer: string): Definition => {
    const path = pathOfPointer(pointer);
    if (pointerTo(path) !== pointer) return model.at(pointerTo(path));
    const atHome = home.every((key, index) => path[index] === key);
    const keys = atHome ? path.slice(home.length) : path;
    const target = valueAt(root, path);
    return {
      name: keys.filter((key, index) => index === 0 || !/^(properties|\$defs)$/.test(key)).join('.'),
      pointer,
      schema: typeof target === 'object' && target ? (target as Schema) : target === false ? { not: {} } : {},
      component: atHome && keys.length === 1,
    };
  };
  const model: SchemaModel = {
    at: (pointer) => remember(definitions, pointer, define),
    component: (name) => (valueAt(root, [...home, name]) ? model.at(pointerTo([...home, name])) : undefined),
    components: lazy(() => keysOf(valueAt(root, home) ?? {}).map((name) => model.at(pointerTo([...home, name])))),
    merge: perObject((schema: Schema) =>
      schema.$ref !== undefined && Object.keys(schema).length === 1
        ? remember(referred, model.at(schema.$ref), () => mergeSchema(model, schema))
        : mergeSchema(model, schema),
    ),
    mergeAll: (schemas) =>
      schemas.length > 1 ? { ...mergeSchema(model, { allOf: schemas }), redeclared: true } : shared(schemas[0] ?? {}),
  };
  return model;
}
