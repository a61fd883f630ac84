// The one filter of schemas. Its caller's rule says which are marked; this finds what must go with them.
import { perObject } from '../memo.ts';
import { isJsonText, parseJson } from './json.ts';
import { keywords } from './keywords.ts';
import { propertiesOf } from './members.ts';
import { addsStructure, realMembers } from './merge.ts';
import type { SchemaModel } from './model.ts';
import type { Schema } from './schema.ts';
import { validate } from './validate.ts';
import { entriesOf, getKey, isObject, objectFrom, stringifyJson, type Value } from './values.ts';
import { unionsOf, type Variant } from './variants.ts';
import { subschemasAt, subschemasOf } from './walk.ts';

export interface SchemaFilter {
  model: SchemaModel;
  isMarked(schema: Schema): boolean;
  /** Whether a schema is marked, or has no meaning without some that are. */
  isHidden(schema: Schema): boolean;
}

/** `schemas` is every schema under the model's root, parents first. */
export function createFilter(model: SchemaModel, schemas: Schema[], rule: (schema: Schema) => boolean): SchemaFilter {
  const hidden = new Set<Schema | boolean | undefined>();
  const isHidden = (schema: Schema): boolean =>
    hidden.has(schema) || (typeof schema.$ref === 'string' && hidden.has(model.at(schema.$ref).schema));
  const hasStructure = (schema: Schema): boolean =>
    model.merge(schema).parts.some((part) => addsStructure(model, part.schema));
  // A member of `allOf` that has no fields of its own speaks for the whole.
  const isMarked = (schema: Schema): boolean =>
    rule(schema) || Boolean(schema.allOf?.some((one) => isHidden(one) && !hasStructure(one)));
  const needsHidden = ({ items, properties, allOf, oneOf, anyOf }: Schema): boolean => {
    const lists = [realMembers(model, oneOf), realMembers(model, anyOf), allOf?.filter(hasStructure) ?? []];
    return hidden.has(items) || (!properties && lists.some((list) => list.length > 0 && list.every(isHidden)));
  };
  for (let size = -1; size !== hidden.size; ) {
    size = hidden.size;
    for (const schema of schemas.toReversed())
      if (isHidden(schema) || isMarked(schema) || needsHidden(schema)) hidden.add(schema);
  }
  return { model, isMarked, isHidden };
}

/** The variants that are written in a schema itself, constants and subtypes included. */
export function variantsIn(model: SchemaModel, schema: Schema): Variant[][] {
  if (schema.discriminator)
    return unionsOf(model.merge(schema)).flatMap((one) => (one.holder === schema ? [one.variants] : []));
  const variantOf = (member: Schema): Variant => ({ schema: model.merge(member), selectors: [], fallback: false });
  return [schema.oneOf, schema.anyOf].flatMap((members) => (members ? [members.map(variantOf)] : []));
}

const nextTo = perObject((model: SchemaModel) =>
  perObject((schema: Schema): Schema[] => {
    const inPlace = subschemasOf(schema, model).filter(
      ([, key]) => key === '$ref' || (keywords[key]?.inPlace && !/^(one|any)Of/.test(key)),
    );
    return inPlace.map(([inner]) => inner);
  }),
);

/** Every schema that may describe the same value as `schemas`. `choose` narrows each union, and `enter` the rest. */
export function applying(
  model: SchemaModel,
  schemas: Schema[],
  enter: (schema: Schema) => boolean = () => true,
  choose: (variants: Variant[], holder: Schema) => Variant[] = (variants) => variants,
): Schema[] {
  const found = new Set(schemas.filter(enter));
  for (const schema of found) {
    const variants = variantsIn(model, schema).flatMap((list) => choose(list, schema).map((one) => one.schema.source));
    for (const inner of [...nextTo(model)(schema), ...variants]) if (enter(inner)) found.add(inner);
  }
  return [...found];
}

/** The variants that a value is most likely one of: by its discriminator, then by fit, then by the fields that it has. */
function likeliest(model: SchemaModel, variants: Variant[], { discriminator }: Schema, value: Value): Variant[] {
  const object = isObject(value) ? value : {};
  const scores = variants.map(({ schema, selectors }) => {
    if (selectors.includes(`${getKey(object, discriminator?.propertyName ?? '')}`)) return Infinity;
    const fits = validate(model, schema.source, value, { steps: 20_000 }).misfits.length === 0;
    return (fits ? 1e6 : 0) + Object.keys(object).filter((key) => propertiesOf(schema).has(key)).length;
  });
  const best = Math.max(...scores);
  return variants.filter((_, index) => scores[index] === best);
}

/** A value without its hidden fields. Undefined when it is itself of a hidden schema or variant. */
export function filterValue(filter: SchemaFilter, value: Value, schemas: Schema[], shown = schemas): Value | undefined {
  const { model, isHidden } = filter;
  const isShown = (schema: Schema): boolean => !isHidden(schema);
  if (schemas.length === 0) return value;
  let secret = false;
  const all = applying(model, schemas);
  const visible = new Set(applying(model, shown, isShown));
  const taken = applying(model, shown, isShown, (variants, holder) => {
    const likely = likeliest(model, variants, holder, value);
    secret ||= likely.length > 0 && likely.every(({ schema }) => isHidden(schema.source));
    return likely;
  });
  if (secret) return undefined;

  const member = (key: string | number, inner: Value): Value | undefined => {
    const named = typeof key === 'string' && all.some((part) => getKey(part.properties, key));
    const declared = (part: Schema): Schema[] => {
      const rest = typeof key === 'number' ? [part.contains, part.unevaluatedItems] : [part.unevaluatedProperties];
      return (named ? [getKey(part.properties, key)] : [...subschemasAt(part, key), ...rest]).filter(
        (one) => typeof one === 'object',
      );
    };
    const hides = all.some((part) => declared(part).some((one) => isHidden(one) || !visible.has(part)));
    if (hides && !taken.flatMap(declared).some(isShown)) return undefined;
    return filterValue(filter, inner, all.flatMap(declared), [...visible].flatMap(declared));
  };
  if (Array.isArray(value)) {
    const tuple = Math.max(0, ...all.map((part) => part.prefixItems?.length ?? 0));
    const items = value.map((item, index) => member(index, item));
    return items.map((item, index) => (index < tuple ? (item ?? null) : item)).filter((item) => item !== undefined);
  }
  if (isObject(value)) {
    const entries = entriesOf(value).map(([key, inner]) => [key, member(key, inner)]);
    return objectFrom(entries.filter((entry): entry is [string, Value] => entry[1] !== undefined));
  }
  // Authors often paste JSON as text.
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value) || !isJsonText(value)) return value;
  const pasted = parseJson(value) as Value;
  const kept = filterValue(filter, pasted, [...schemas, ...all.flatMap((part) => part.contentSchema ?? [])]);
  return stringifyJson(kept) === stringifyJson(pasted) ? value : kept && stringifyJson(kept, 2);
}
