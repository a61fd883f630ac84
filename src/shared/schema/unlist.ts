// Takes what a filter hides out of the keywords that repeat it. The schemas are changed in place.
import { applying, filterValue, type SchemaFilter, variantsIn } from './filter.ts';
import { keywords } from './keywords.ts';
import { propertiesOf } from './members.ts';
import type { MergedSchema } from './merge.ts';
import type { Schema } from './schema.ts';
import { entriesOf, getKey, keysOf, textOfValue, type Value } from './values.ts';
import { subschemasOf } from './walk.ts';

/** The fields that one part of a schema marks while another shows them. What was meant cannot be known. */
export function disputedFields(filter: SchemaFilter, merged: MergedSchema, depth = 0): string[] {
  return [...propertiesOf(merged).values()].flatMap(({ name, schema }) => {
    const declared = (schema.redeclared && depth < 5 && schema.source.allOf) || [];
    if (declared.every(filter.isHidden)) return [];
    return declared.some(filter.isMarked) ? name : disputedFields(filter, schema, depth + 1);
  });
}

/** Removes the names of hidden fields from `required`, and from the variants and conditions written in a schema. */
export function unlistFields({ model, isHidden }: SchemaFilter, root: Schema): void {
  const all = applying(model, [root]);
  const visible = applying(model, [root], (schema) => !isHidden(schema));
  const bases = model.merge(root).parts.map((part) => part.schema);
  const isGone = (name: string): boolean => {
    const declares = (part: Schema): boolean => getKey(part.properties, name) !== undefined;
    // A variant or a condition that repeats a hidden field of its holder does not publish it.
    const declaring = (bases.some(declares) ? bases : all).filter(declares);
    return (
      declaring.length > 0 &&
      declaring.every((part) => !visible.includes(part) || isHidden(part.properties?.[name] ?? {}))
    );
  };
  const gone = new Set(all.flatMap((part) => keysOf(part.properties ?? {})).filter(isGone));
  const shown = (names: string[]): string[] => names.filter((name) => !gone.has(name));
  const asksForGone = (part: Schema | undefined): boolean =>
    part !== undefined && [...(part.required ?? []), ...keysOf(part.properties ?? {})].some((name) => gone.has(name));

  const unlist = (schema: Schema): void => {
    const inside = subschemasOf(schema);
    if (schema.required) schema.required = shown(schema.required);
    for (const [name, names] of entriesOf(schema.dependentRequired))
      Object.assign(schema.dependentRequired ?? {}, { [name]: shown(names) });
    for (const name of gone) {
      for (const map of [schema.dependentRequired, schema.dependentSchemas]) delete map?.[name];
      // The declaration that is hidden stays for now, since it tells which values go.
      if (!isHidden(getKey(schema.properties, name) ?? {})) delete schema.properties?.[name];
    }
    if (gone.has(schema.discriminator?.propertyName ?? '')) delete schema.discriminator;
    if (asksForGone(schema.not)) delete schema.not;
    if (schema.if && (isHidden(schema.if) || asksForGone(schema.if)))
      for (const key of ['if', 'then', 'else'] as const) delete schema[key];
    for (const key of ['oneOf', 'anyOf'] as const) {
      if (schema[key]) schema[key] = schema[key].filter((one) => isHidden(one) || one.properties || !asksForGone(one));
    }
    for (const [inner, key] of inside) if (keywords[key]?.inPlace && !isHidden(inner)) unlist(inner);
  };
  unlist(root);
}

/** Filters the value at `key`, and removes it if it is hidden whole. Tells whether anything is left. */
export function filterAt(filter: SchemaFilter, holder: object, key: string, schema: Schema): boolean {
  const values = holder as Record<string, Value | undefined>;
  const value = getKey(values, key);
  if (value === undefined) return true;
  values[key] = filterValue(filter, value, [schema]);
  return values[key] !== undefined || !delete values[key];
}

/** Filters the values that a schema states, and takes the names of hidden variants out of its discriminator's enum. */
export function unlistValues(filter: SchemaFilter, schema: Schema): void {
  const { model, isHidden } = filter;
  const restrict = (holder: Schema, change: (value: Value) => Value | undefined): void => {
    const labels = holder['x-enumDescriptions'];
    for (const value of holder.enum ?? []) if (change(value) === undefined) delete labels?.[textOfValue(value)];
    for (const key of ['enum', 'examples'] as const)
      if (holder[key]) holder[key] = holder[key].map(change).filter((one) => one !== undefined);
    for (const key of ['example', 'default', 'const'] as const) {
      if (holder[key] !== undefined) holder[key] = change(holder[key]);
      if (holder[key] === undefined) delete holder[key];
    }
  };
  restrict(schema, (value) => filterValue(filter, value, [schema]));
  const named = schema['x-examples'] ?? {};
  for (const key of Object.keys(named)) filterAt(filter, named, key, schema);
  const tag = schema.discriminator?.propertyName;
  if (tag === undefined) return;
  const names = variantsIn(model, schema)
    .flat()
    .flatMap((one) => (isHidden(one.schema.source) ? one.selectors : []));
  const tags = applying(model, [schema], (one) => !isHidden(one)).flatMap((part) => getKey(part.properties, tag) ?? []);
  for (const part of applying(model, tags))
    restrict(part, (value) => (names.includes(textOfValue(value)) ? undefined : value));
}
