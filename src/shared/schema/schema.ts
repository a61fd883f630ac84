import type { Numeric, Value } from './values.ts';

/**
 * Every `$ref` is a pointer from the root: `$id`, `$anchor` and `$dynamicRef` are resolved when files are read.
 * Null is in `type`, or is a `{ type: 'null' }` member of `anyOf` or `oneOf`: there is no `nullable`. A schema of
 * `true` is `{}` and one of `false` is `{ not: {} }`, except where the type below has `boolean`.
 */
export interface Schema {
  [extension: `x-${string}`]: unknown;
  $ref?: string;
  type?: string | string[];
  title?: string;
  description?: string;
  format?: string;
  pattern?: string;
  default?: Value;
  const?: Value;
  enum?: Value[];
  example?: Value;
  examples?: Value[];
  deprecated?: boolean;
  readOnly?: boolean;
  writeOnly?: boolean;
  minimum?: Numeric;
  maximum?: Numeric;
  exclusiveMinimum?: Numeric;
  exclusiveMaximum?: Numeric;
  multipleOf?: Numeric;
  minLength?: Numeric;
  maxLength?: Numeric;
  minItems?: Numeric;
  maxItems?: Numeric;
  minContains?: Numeric;
  maxContains?: Numeric;
  minProperties?: Numeric;
  maxProperties?: Numeric;
  uniqueItems?: boolean;
  required?: string[];
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  unevaluatedProperties?: Schema | boolean;
  propertyNames?: Schema;
  dependentRequired?: Record<string, string[]>;
  dependentSchemas?: Record<string, Schema>;
  items?: Schema | boolean;
  prefixItems?: Schema[];
  unevaluatedItems?: Schema | boolean;
  contains?: Schema;
  allOf?: Schema[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  not?: Schema;
  if?: Schema;
  then?: Schema;
  else?: Schema;
  $defs?: Record<string, Schema>;
  contentMediaType?: string;
  contentEncoding?: string;
  contentSchema?: Schema;
  /** Each target of `mapping` is a pointer, even where the author gave a name. */
  discriminator?: {
    propertyName: string;
    mapping?: Record<string, string>;
    defaultMapping?: string;
    'x-explicitMappingOnly'?: boolean;
  };
  xml?: {
    name?: string;
    namespace?: string;
    prefix?: string;
    attribute?: boolean;
    wrapped?: boolean;
    nodeType?: string;
  };
  externalDocs?: { url: string; description?: string };
  'x-enumDescriptions'?: Record<string, string>;
  'x-tags'?: string[];
  'x-badges'?: { name: string; color?: string; position?: string }[];
  'x-additionalPropertiesName'?: string;
  'x-discriminator-value'?: string;
}
