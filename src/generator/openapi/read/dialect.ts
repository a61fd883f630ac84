import { getKey, isObject, type Value } from '../../../shared/openapi.ts';
import { autoRestKeywords } from './autorest.ts';
import { type Context, memberFrom, warn } from './context.ts';
import { type Kind, type Shape, shapeOfField } from './grammar.ts';
import { inside, type Place } from './place.ts';
import { swaggerShapeOf } from './swagger.ts';
import type { SpecNode } from './walk.ts';

/** Older and vendor names of fields, with today's. */
const renamed: Partial<Record<Kind, [string, string][]>> = {
  document: [
    ['x-servers', 'servers'],
    ['x-webhooks', 'webhooks'],
  ],
  pathItem: [['x-servers', 'servers']],
  codeSample: [
    ['language', 'lang'],
    ['code', 'source'],
    ['name', 'label'],
  ],
  operation: [
    ['x-servers', 'servers'],
    ['x-code-samples', 'x-codeSamples'],
  ],
  schema: [
    ['x-nullable', 'nullable'],
    ['x-discriminator', 'discriminator'],
    ['x-enum-descriptions', 'x-enumDescriptions'],
    ['x-ms-discriminator-value', 'x-discriminator-value'],
    ['definitions', '$defs'],
  ],
};

export function shapeInSource(context: Context, kind: Kind, key: string): Shape {
  return (context.swagger && swaggerShapeOf(kind, key)) || shapeOfField(kind, key);
}

/** A source object with each field under the name, and in the form, that OpenAPI 3.1 gives it. */
export function currentFields(context: Context, source: SpecNode, kind: Kind, place: Place): SpecNode {
  let node = source;
  const change = (old: string, key?: string, value = source[old]): void => {
    if (node === source) node = { ...source };
    if (old !== key) delete node[old];
    if (key === undefined || value === undefined) return;
    node[key] = value;
    memberFrom(context, node, key, inside(place, old));
  };
  if ('$ref' in source && typeof source.$ref !== 'string') {
    warn(
      context,
      'spec-flaw',
      inside(place, '$ref'),
      '"$ref" must be text, so it is left out.',
      'Put quotes around it.',
    );
    change('$ref');
  }
  // In Swagger 2.0, a parameter or a header is its own schema.
  const isSchema = kind === 'schema' || (context.swagger && (kind === 'parameter' || kind === 'header'));
  for (const [old, key] of renamed[isSchema ? 'schema' : kind] ?? []) {
    if (old in source && (!(key in source) || key === 'discriminator')) change(old, key);
  }
  if (kind === 'document' && context.swagger) for (const key of ['parameters', 'responses']) change(key);
  if (!isSchema) return node;
  for (const [key, value] of Object.entries(autoRestKeywords(source) ?? {})) change(key, key, value);

  // In a string field, YAML's `True` and `.5` are that text.
  const isText = source.type === 'string' || (Array.isArray(source.type) && source.type.every(isStringOrNull));
  const spellings = isText ? context.files.spellings(place.file) : undefined;
  if (spellings?.size) {
    for (const key of ['example', 'default', 'const', 'enum', 'examples']) {
      const value = source[key];
      const items = Array.isArray(value) && spellings.get(value);
      const typed = items ? value.map((item, index) => items.get(`${index}`) ?? item) : spellings.get(source)?.get(key);
      if (typed) change(key, key, typed);
    }
  }
  for (const [flag, bound] of bounds) {
    if (source[flag] === true && bound in source) change(bound, flag);
    else if (typeof source[flag] === 'boolean') change(flag);
  }
  if (Array.isArray(source.items)) {
    change('items', 'prefixItems');
    change('additionalItems', 'items');
  }
  if (typeof node.discriminator === 'string') {
    change('discriminator', 'discriminator', { propertyName: node.discriminator });
  }
  const labels = node['x-enumDescriptions'];
  if (Array.isArray(labels)) {
    const values = Array.isArray(source.enum) ? source.enum : [];
    node = { ...node, 'x-enumDescriptions': Object.fromEntries(values.map((v, index) => [v, labels[index] ?? null])) };
  }
  if (kind !== 'schema') return node;
  // Each would change what the bundle's own pointers mean.
  for (const key of ['$id', '$anchor', '$dynamicAnchor']) if (key in source) change(key);
  if (isObject(source.examples) && !('$ref' in source.examples)) {
    const named = Object.values(source.examples);
    change(
      'examples',
      'examples',
      named.map((item) => (isObject(item) && 'value' in item ? (item.value as Value) : item)),
    );
  }
  if (typeof source.required === 'boolean') {
    const remedy = 'List the field under "required" in the object that has it.';
    warn(context, 'spec-flaw', inside(place, 'required'), 'In a schema, "required" is a list of field names.', remedy);
    change('required');
  }
  const marked = markedRequired(source.properties);
  if (marked.length > 0) {
    change('required', 'required', [
      ...new Set([...(Array.isArray(source.required) ? source.required : []), ...marked]),
    ]);
  }
  return node;
}

function isStringOrNull(type: Value): boolean {
  return type === 'string' || `${type}` === 'null';
}

const bounds = [
  ['exclusiveMinimum', 'minimum'],
  ['exclusiveMaximum', 'maximum'],
] as const;

/** The fields that say `required: true` themselves. */
function markedRequired(properties: Value | undefined): string[] {
  if (!isObject(properties)) return [];
  return Object.keys(properties).filter((name) => (getKey(properties, name) as SpecNode | null)?.required === true);
}
