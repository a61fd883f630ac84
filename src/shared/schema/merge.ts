import { keywords } from './keywords.ts';
import type { Definition, SchemaModel } from './model.ts';
import type { Schema } from './schema.ts';
import { numberOf, type Value } from './values.ts';
import type { Union, Variant } from './variants.ts';

/** One of the schemas that a value must all satisfy. */
export interface Part {
  schema: Schema;
  /** Written in place, rather than behind a `$ref`. */
  own: boolean;
  /** Reached through wrappers alone, rather than as one base among several. */
  primary: boolean;
  /** Inside an `anyOf` or `oneOf` whose only other member is null. */
  orNull: boolean;
  /** It belongs to a variant or a condition that an example has taken. */
  taken?: boolean;
  /** What this part's fields inherit. */
  datasets?: string[];
}

/** A schema with `$ref`, `allOf` and "this or null" resolved. What was written is never changed. */
export interface MergedSchema {
  model: SchemaModel;
  source: Schema;
  /** Bases first, so the later part is the more specific. */
  parts: Part[];
  /** The named schemas that the `own` parts refer to. */
  names: Definition[];
  /** Set when it adds no structure to one named schema. */
  alias?: Definition;
  /** Several parts of its parent declare it. */
  redeclared?: boolean;
  /** The variants that an example has taken. */
  taken?: [Union, Variant][];
}

export function datasetsOf(holder: { 'x-dataset'?: unknown }): string[] | undefined {
  const value = holder['x-dataset'];
  if (value === false) return [];
  if (typeof value === 'string') return [value];
  return Array.isArray(value) ? value.map(String) : undefined;
}

/** The values that a schema lists, itself or behind a `$ref`. */
export function listedValues(model: SchemaModel, written: Schema): Value[] | undefined {
  const schema = written.$ref === undefined || written.enum ? written : model.at(written.$ref).schema;
  if (written.const !== undefined) return [written.const];
  return schema.const !== undefined ? [schema.const] : String(schema.type) === 'null' ? [null] : schema.enum;
}

/** The members of a union, without those that allow only null. */
export function realMembers(model: SchemaModel, members: Schema[] = []): Schema[] {
  return members.filter((member) => listedValues(model, member)?.some((value) => value !== null) ?? true);
}

export function addsStructure(model: SchemaModel, schema: Schema): boolean {
  for (const key in schema)
    if (keywords[key]?.structure && typeof schema[key as keyof Schema] === 'object') return true;
  return [schema.oneOf, schema.anyOf].some((members) => members && realMembers(model, members).length !== 1);
}

export function mergeSchema(model: SchemaModel, source: Schema): MergedSchema {
  const merged: MergedSchema = { model, source, parts: [], names: [] };
  const seen = new Set<Schema>();

  // `overriding` is set under a plain wrapper, whose `x-dataset` replaces that of the schema that it wraps.
  const gather = (schema: Schema, outer: Omit<Part, 'schema'>, overriding: boolean): void => {
    if (seen.has(schema)) return;
    seen.add(schema);
    const declared = datasetsOf(schema as object);
    const datasets = overriding ? outer.datasets : (declared ?? outer.datasets);
    const wraps = overriding || declared !== undefined;
    const part = { own: outer.own, primary: outer.primary, orNull: outer.orNull, datasets, schema };
    if (schema.$ref !== undefined) {
      const definition = model.at(schema.$ref);
      if (part.own && !merged.names.includes(definition)) merged.names.push(definition);
      gather(definition.schema, { ...part, own: false }, wraps);
    }
    if (schema.allOf) {
      const bases = schema.allOf.filter((member) => member.$ref || member.allOf || addsStructure(model, member));
      const wrapper = bases.length <= 1 && !addsStructure(model, schema);
      const inner = { ...part, primary: part.primary && wrapper };
      for (const member of schema.allOf) gather(member, inner, wraps && wrapper);
    }
    for (const members of [schema.anyOf, schema.oneOf]) {
      const real = members && realMembers(model, members);
      if (real?.length === 1)
        gather(real[0] as Schema, { ...part, orNull: part.orNull || members?.length !== 1 }, wraps);
    }
    merged.parts.push(part);
  };

  gather(source, { own: true, primary: true, orNull: false }, false);
  if (merged.names.length === 1 && !merged.parts.some((part) => part.own && addsStructure(model, part.schema))) {
    merged.alias = merged.names[0];
  }
  return merged;
}

/** What is written in place, without the named schemas that it builds on. */
export function ownPart(merged: MergedSchema): MergedSchema {
  const { model, source, parts, names } = merged;
  return names.length === 0 ? merged : { model, source, parts: parts.filter((part) => part.own), names: [] };
}

const rankOf = (part: Part): number => (part.taken ? 0 : part.own ? 2 : 1);

/** The parts in the order in which they speak: those written in place before named ones, and then the more specific. */
export function byPrecedence({ parts }: MergedSchema): Part[] {
  return parts.toReversed().sort((a, b) => rankOf(b) - rankOf(a));
}

/** A keyword's value in the first part, by precedence, that has it. */
export function annotation<K extends keyof Schema>({ parts }: MergedSchema, key: K): Schema[K] | undefined {
  let found: Part | undefined;
  for (const part of parts)
    if (part.schema[key] !== undefined && !(found && rankOf(found) > rankOf(part))) found = part;
  return found?.schema[key];
}

/** A keyword's value in each part that has it. */
export function valuesOf<K extends keyof Schema>({ parts }: MergedSchema, key: K): Exclude<Schema[K], undefined>[] {
  const values: Exclude<Schema[K], undefined>[] = [];
  for (const { schema } of parts) if (schema[key] !== undefined) values.push(schema[key] as never);
  return values;
}

/** The tightest value that the parts give a bound such as `minLength`, as it was typed. */
export function tightest(merged: MergedSchema, key: keyof Schema): unknown {
  const sign = keywords[key]?.fact === 'least' ? -1 : 1;
  return valuesOf(merged, key).sort((a, b) => sign * (Number(numberOf(a)) - Number(numberOf(b))))[0];
}

/** All the descriptions written in place, the outermost first. A field that is declared again keeps only the last. */
export function descriptionsOf(merged: MergedSchema): string[] {
  const own = merged.redeclared ? [] : merged.parts.flatMap((part) => (part.own && part.schema.description) || []);
  const texts = own.length > 1 ? [merged.source.description, ...own] : [annotation(merged, 'description')];
  return texts.filter((text): text is string => Boolean(text?.trim()));
}
