// The one walker of schemas as they are written. The keyword table tells it where they hold others.
import { keywords } from './keywords.ts';
import type { Definition, SchemaModel } from './model.ts';
import { matches } from './pattern.ts';
import type { Schema } from './schema.ts';
import { entriesOf, getKey, objectFrom } from './values.ts';

/** A copy in which each schema directly inside is changed. A boolean in the place of a schema stays. */
export function mapSchema(schema: Schema, change: (inner: Schema, keyword: string) => Schema): Schema {
  const copy: Record<string, unknown> = { ...schema };
  for (const [key, value] of Object.entries(schema)) {
    const holds = keywords[key]?.holds;
    const one = (inner: unknown): unknown => (typeof inner === 'object' ? change(inner as Schema, key) : inner);
    if (holds === 'schema' || holds === 'schemaOrFlag') copy[key] = one(value);
    else if (typeof holds !== 'object' || !Object.values(holds).includes('schema')) continue;
    else if (Array.isArray(value)) copy[key] = value.map(one);
    else copy[key] = objectFrom(entriesOf(value as Record<string, Schema>).map(([name, inner]) => [name, one(inner)]));
  }
  return copy as Schema;
}

/** The schemas directly inside, each with the keyword that holds it. With a model, the target of `$ref` is one. */
export function subschemasOf(schema: Schema, model?: SchemaModel): [Schema, keyword: string][] {
  const found: [Schema, string][] = model && schema.$ref !== undefined ? [[model.at(schema.$ref).schema, '$ref']] : [];
  mapSchema(schema, (inner, keyword) => {
    found.push([inner, keyword]);
    return inner;
  });
  return found;
}

/** What one schema says of an object's key, or of a list's index. */
export function subschemasAt(
  schema: Schema,
  key: string | number,
  fits: (pattern: string, key: string) => boolean | undefined = matches,
): (Schema | boolean)[] {
  const named = typeof key === 'number' ? schema.prefixItems?.[key] : getKey(schema.properties, key);
  const found: Schema[] = named ? [named] : [];
  for (const [pattern, inner] of typeof key === 'number' ? [] : entriesOf(schema.patternProperties)) {
    if (fits(pattern, `${key}`) !== false) found.push(inner);
  }
  const rest = typeof key === 'number' ? schema.items : schema.additionalProperties;
  return found.length > 0 || rest === undefined ? found : [rest];
}

/** A named schema from which more than `limit` references follow each other with no field between them. */
export function findLongChain(model: SchemaModel, limit: number): Definition | undefined {
  const lengths = new Map<Schema, number>();
  const lengthOf = (schema: Schema, before: number): number => {
    if (before > limit || lengths.has(schema)) return lengths.get(schema) ?? Infinity;
    lengths.set(schema, 0);
    let length = 0;
    for (const [inner, key] of subschemasOf(schema, model)) {
      const step = key === '$ref' ? 1 : 0;
      if (key !== 'properties' && key !== '$defs') length = Math.max(length, step + lengthOf(inner, before + step));
    }
    lengths.set(schema, length);
    return length;
  };
  return model.components().find(({ schema }) => lengthOf(schema, 0) > limit);
}
