import { isObject, textOfValue, type Value } from '../../../shared/openapi.ts';
import { suggest } from '../../nearest.ts';
import { type Context, from, warn } from './context.ts';
import { inside, type Place } from './place.ts';
import { asFlag, asNumber, asType } from './scalars.ts';
import type { SpecNode } from './walk.ts';

const types = ['string', 'number', 'integer', 'boolean', 'array', 'object', 'null'];

/** Normalises a copied schema's type, its nullability and the types of its literal values. */
export function finishSchema(context: Context, schema: SpecNode, place: Place): SpecNode {
  if ('type' in schema && !types.includes(schema.type as string)) resolveType(context, schema, place);
  if (schema.type !== undefined) {
    // gRPC gateways write every default as text.
    if (typeof schema.default === 'string' && /^(number|integer|boolean)$/.test(`${schema.type}`)) {
      schema.default = (schema.type === 'boolean' ? asFlag : asNumber)(schema.default) ?? schema.default;
    }
    for (const key of ['example', 'default', 'const']) {
      if (key in schema) schema[key] = literalOf(schema[key] as Value, schema);
    }
    for (const key of ['enum', 'examples']) {
      const values = schema[key];
      if (Array.isArray(values)) schema[key] = values.map((value) => literalOf(value, schema));
    }
  }
  if (!('nullable' in schema)) return schema;
  const { nullable } = schema;
  delete schema.nullable;
  if (nullable) allowNull(context, schema, place);
  return schema;
}

/** A value written for `schema`, with the type that the schema states. */
export function literalOf(value: Value, schema: SpecNode): Value {
  const { items } = schema;
  if (Array.isArray(value) && isObject(items)) return value.map((item) => literalOf(item, items));
  return asType(value, schema.type);
}

function resolveType(context: Context, schema: SpecNode, place: Place): void {
  if (schema.type === 'file') {
    Object.assign(schema, { type: 'string', format: 'binary' });
    return;
  }
  // An unquoted `null` in a list of types is YAML's null.
  const names = [schema.type].flat().map((typed) => {
    const name = textOfValue(typed);
    if (types.includes(name)) return name;
    const remedy = suggest(name, types, `Use one of ${types.join(', ')}.`);
    warn(context, 'spec-flaw', inside(place, 'type'), `"${name}" is not a type of OpenAPI.`, remedy);
    return types.includes(name.toLowerCase()) ? name.toLowerCase() : name;
  });
  schema.type = Array.isArray(schema.type) ? names : (names[0] as string);
}

function allowNull(context: Context, schema: SpecNode, place: Place): void {
  const nothing = { type: 'null' };
  if (schema.type !== undefined) schema.type = [...new Set([schema.type, 'null'].flat())];
  const variants = schema.oneOf ?? schema.anyOf;
  if (schema.$ref === undefined && schema.allOf === undefined) {
    const allowed =
      Array.isArray(variants) && variants.some((one) => isObject(one) && [one.type].flat().includes('null'));
    if (Array.isArray(variants) && !allowed) variants.push(nothing);
    else if (!variants && schema.type === undefined && schema.properties) schema.type = ['object', 'null'];
    return;
  }
  // What a schema includes would refuse null, so it moves into one of two alternatives.
  const inner: SpecNode = from(context, place, {});
  for (const key of ['$ref', 'allOf', 'oneOf', 'anyOf', 'properties', 'required', 'discriminator']) {
    if (key in schema) inner[key] = schema[key] as Value;
    delete schema[key];
  }
  const only = Object.keys(inner).length === 1 && Array.isArray(inner.allOf) && inner.allOf.length === 1;
  schema.anyOf = [only ? ((inner.allOf as Value[])[0] as Value) : inner, nothing];
}
