type Holds = 'one' | 'list' | 'map';

const keywords: Record<Holds, string> = {
  one: 'items contains not if then else additionalProperties unevaluatedProperties unevaluatedItems propertyNames contentSchema',
  list: 'allOf anyOf oneOf prefixItems',
  map: 'properties patternProperties dependentSchemas $defs',
};

/** The keywords of JSON Schema that hold other schemas, and how. */
export const subschemaKeywords = new Map(
  Object.entries(keywords).flatMap(([holds, names]) => names.split(' ').map((name) => [name, holds as Holds] as const)),
);
