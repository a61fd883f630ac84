import { isNull, isObject, type Schema, type Value } from '../../../shared/openapi.ts';
import type { Definition, Definitions } from './definitions.ts';

/** One of the schemas that a value must all satisfy. */
export interface Part {
  schema: Schema;
  /** Written in place, rather than behind a `$ref`. */
  own: boolean;
  /** Reached through wrappers alone, rather than as one base among several. */
  primary: boolean;
  /** Inside an `anyOf` or `oneOf` whose only other member is null. */
  orNull: boolean;
  /** What this part's fields inherit. */
  datasets?: string[];
}

/** A schema with `$ref`, `allOf` and "this or null" settled. The document itself is never changed. */
export interface Shape {
  definitions: Definitions;
  /** Bases first, so the later part is the more specific. */
  parts: Part[];
  /** The named schemas that the `own` parts refer to. */
  names: Definition[];
  /** Set when the shape adds no structure to one named schema. */
  alias?: Definition;
  /** Several parts of its parent declare it. */
  redeclared?: boolean;
}

const structure = ['properties', 'patternProperties', 'items', 'prefixItems', 'required', 'not', 'if'] as const;

export function datasetsOf(holder: { 'x-dataset'?: unknown }): string[] | undefined {
  const value = holder['x-dataset'];
  if (value === false) return [];
  if (typeof value === 'string') return [value];
  return Array.isArray(value) ? value.map(String) : undefined;
}

/** The member of a union that offers no real choice: `[X]` or `[X, null]`. */
export function soleMember(members: Schema[] | undefined): Schema | undefined {
  const real = members?.filter((member) => !isNull(member));
  return real?.length === 1 ? real[0] : undefined;
}

function addsStructure(schema: Schema): boolean {
  return (
    structure.some((key) => schema[key] !== undefined) ||
    isObject(schema.additionalProperties) ||
    [schema.oneOf, schema.anyOf].some((members) => members && !soleMember(members))
  );
}

export function mergeShape(definitions: Definitions, root: Schema): Shape {
  const shape: Shape = { definitions, parts: [], names: [] };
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
      const definition = definitions.at(schema.$ref);
      if (part.own && !shape.names.includes(definition)) shape.names.push(definition);
      gather(definition.schema, { ...part, own: false }, wraps);
    }
    if (schema.allOf) {
      const bases = schema.allOf.filter((member) => member.$ref || member.allOf || addsStructure(member));
      const wrapper = bases.length <= 1 && !addsStructure(schema);
      for (const member of schema.allOf)
        gather(member, { ...part, primary: part.primary && wrapper }, wraps && wrapper);
    }
    for (const members of [schema.anyOf, schema.oneOf]) {
      const member = soleMember(members);
      if (member) gather(member, { ...part, orNull: part.orNull || members?.length !== 1 }, wraps);
    }
    shape.parts.push(part);
  };

  gather(root, { own: true, primary: true, orNull: false }, false);
  if (shape.names.length === 1 && !shape.parts.some((part) => part.own && addsStructure(part.schema))) {
    shape.alias = shape.names[0];
  }
  return shape;
}

/** The shape that a value has when it must satisfy all of `schemas`. */
export function shapeOfAll(definitions: Definitions, schemas: Schema[]): Shape {
  if (schemas.length === 1) return definitions.sharedShapeOf(schemas[0] as Schema);
  return { ...mergeShape(definitions, { allOf: schemas }), redeclared: true };
}

/** All the descriptions written in place, the outermost first. A field that is declared again keeps only the last. */
export function descriptionsOf(shape: Shape): string[] {
  const own = shape.redeclared ? [] : shape.parts.flatMap((part) => (part.own && part.schema.description) || []);
  const outermost = shape.parts.at(-1)?.schema.description;
  const texts = own.length > 1 ? [outermost, ...own] : [annotation(shape, 'description')];
  return texts.filter((text): text is string => Boolean(text?.trim()));
}

/** What is written in place, without the named schemas that it builds on. */
export function ownShape(shape: Shape): Shape {
  if (shape.names.length === 0) return shape;
  return { definitions: shape.definitions, parts: shape.parts.filter((part) => part.own), names: [] };
}

/** An annotation. What is written in place wins over a named schema, and then the more specific part. */
export function annotation<K extends keyof Schema>(shape: Shape, key: K): Schema[K] | undefined {
  let found: Part | undefined;
  for (const part of shape.parts) if (part.schema[key] !== undefined && (part.own || !found?.own)) found = part;
  return found?.schema[key];
}

/** A keyword's value in each part that has it. */
export function valuesOf<K extends keyof Schema>(shape: Shape, key: K): Exclude<Schema[K], undefined>[] {
  const values: Exclude<Schema[K], undefined>[] = [];
  for (const { schema } of shape.parts) {
    if (schema[key] !== undefined) values.push(schema[key] as Exclude<Schema[K], undefined>);
  }
  return values;
}

/** The datasets that the shape itself declares, as opposed to those of one of its bases. */
export function declaredDatasets(shape: Shape): string[] | undefined {
  return shape.parts.findLast((part) => part.primary && part.datasets)?.datasets;
}

/** The schemas among a keyword's values, which may also be booleans. */
export function schemasOf(values: (Schema | boolean | Value)[]): Schema[] {
  return values.filter((value) => typeof value === 'object') as Schema[];
}
