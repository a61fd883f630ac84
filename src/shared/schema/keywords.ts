type Leaf = 'text' | 'flag' | 'number' | 'data' | 'schema' | 'schemaOrFlag';

export interface Keyword {
  /** What its value is. `data` is the author's own, and is never read as a schema. */
  holds: Leaf | 'discriminator' | 'xml' | 'externalDocs' | Many;
  /** The type of the values that it says something about. */
  of?: 'object' | 'array' | 'string' | 'number';
  /** Its schemas describe the same value, not a member of it. */
  inPlace?: true;
  /** It makes a schema more than a wrapper around another. */
  structure?: true;
  /** It is shown as a fact: the tightest of all lower or upper bounds, every value, or a flag that is set. */
  fact?: 'least' | 'most' | 'every' | 'flag';
}

type Many = { list: Leaf | 'badge' } | { map: Leaf | { list: Leaf } };

const table = {
  type: { holds: 'data' },
  title: { holds: 'text' },
  description: { holds: 'text' },
  default: { holds: 'data' },
  const: { holds: 'data' },
  enum: { holds: { list: 'data' } },
  example: { holds: 'data' },
  examples: { holds: { list: 'data' } },
  deprecated: { holds: 'flag' },
  readOnly: { holds: 'flag' },
  writeOnly: { holds: 'flag' },
  properties: { holds: { map: 'schema' }, of: 'object', structure: true },
  patternProperties: { holds: { map: 'schema' }, of: 'object', structure: true },
  additionalProperties: { holds: 'schemaOrFlag', of: 'object', structure: true },
  unevaluatedProperties: { holds: 'schemaOrFlag', of: 'object' },
  propertyNames: { holds: 'schema', of: 'object' },
  required: { holds: { list: 'text' }, of: 'object', structure: true },
  dependentRequired: { holds: { map: { list: 'text' } }, of: 'object' },
  dependentSchemas: { holds: { map: 'schema' }, of: 'object', inPlace: true },
  items: { holds: 'schemaOrFlag', of: 'array', structure: true },
  prefixItems: { holds: { list: 'schema' }, of: 'array', structure: true },
  unevaluatedItems: { holds: 'schemaOrFlag', of: 'array' },
  contains: { holds: 'schema', of: 'array' },
  minimum: { holds: 'number', of: 'number', fact: 'least' },
  exclusiveMinimum: { holds: 'number', of: 'number', fact: 'least' },
  maximum: { holds: 'number', of: 'number', fact: 'most' },
  exclusiveMaximum: { holds: 'number', of: 'number', fact: 'most' },
  minLength: { holds: 'number', of: 'string', fact: 'least' },
  maxLength: { holds: 'number', of: 'string', fact: 'most' },
  minItems: { holds: 'number', of: 'array', fact: 'least' },
  maxItems: { holds: 'number', of: 'array', fact: 'most' },
  minContains: { holds: 'number', fact: 'least' },
  maxContains: { holds: 'number', fact: 'most' },
  minProperties: { holds: 'number', of: 'object', fact: 'least' },
  maxProperties: { holds: 'number', of: 'object', fact: 'most' },
  multipleOf: { holds: 'number', of: 'number', fact: 'every' },
  format: { holds: 'text', of: 'string' },
  pattern: { holds: 'text', of: 'string', fact: 'every' },
  contentMediaType: { holds: 'text', of: 'string', fact: 'every' },
  contentEncoding: { holds: 'text', of: 'string', fact: 'every' },
  contentSchema: { holds: 'schema', of: 'string' },
  uniqueItems: { holds: 'flag', of: 'array', fact: 'flag' },
  allOf: { holds: { list: 'schema' }, inPlace: true },
  oneOf: { holds: { list: 'schema' }, inPlace: true },
  anyOf: { holds: { list: 'schema' }, inPlace: true },
  not: { holds: 'schema', inPlace: true, structure: true },
  if: { holds: 'schema', inPlace: true, structure: true },
  // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword.
  then: { holds: 'schema', inPlace: true },
  else: { holds: 'schema', inPlace: true },
  $defs: { holds: { map: 'schema' } },
  discriminator: { holds: 'discriminator' },
  xml: { holds: 'xml' },
  externalDocs: { holds: 'externalDocs' },
  nullable: { holds: 'flag' },
  'x-examples': { holds: 'data' },
  'x-enumDescriptions': { holds: { map: 'text' } },
  'x-tags': { holds: { list: 'text' } },
  'x-badges': { holds: { list: 'badge' } },
  'x-additionalPropertiesName': { holds: 'text' },
  'x-discriminator-value': { holds: 'text' },
} as const satisfies Record<string, Keyword>;

/** Every keyword that Gatefold reads. Facts are shown in this order. */
export const keywords: Record<string, Keyword> = Object.assign(Object.create(null), table);

export type FactKeyword = {
  [K in keyof typeof table]: (typeof table)[K] extends { fact: string } ? K : never;
}[keyof typeof table];
