import { type Schema as JsonSchema, validate } from '@cfworker/json-schema';
import { requiredOf, shapeOf } from '../example/shape.ts';
import {
  getKey,
  isObject,
  type OpenApiDocument,
  pathOfPointer,
  plainValue,
  resolveRef,
  type Schema,
  valueAt,
} from '../openapi.ts';

export interface Misfit {
  /** The keys that lead to the value at fault. */
  path: string[];
  /** Whether the value is a required property that is absent. */
  missing: boolean;
  message: string;
}

/** Gives the first way in which a value of a request does not fit a schema. */
export type Validator = (value: unknown, schema: Schema) => Misfit | undefined;

/** The validator lists these before the errors that caused them. */
const wrapper = /^(\$ref|allOf|if|properties|patternProperties|items|prefixItems|dependentSchemas)$/;

export function createValidator(document: OpenApiDocument): Validator {
  const prepared = new WeakMap<Schema, JsonSchema>();
  const prepare = (schema: Schema): JsonSchema => {
    if (!prepared.has(schema)) prepared.set(schema, forRequests(document, plainValue(schema)));
    return prepared.get(schema) as JsonSchema;
  };
  // Targets are prepared when they are reached, so that a large spec costs nothing at the start.
  const lookup = new Proxy<Record<string, JsonSchema>>(
    {},
    {
      get: (_, pointer) =>
        typeof pointer === 'string' ? prepare((valueAt(document, pathOfPointer(pointer)) || {}) as Schema) : undefined,
    },
  );
  return (value, schema) => {
    try {
      const { errors } = validate(value, prepare(schema), { draft: '2020-12', formatAssertions: false }, lookup);
      const first = errors.find(({ keyword }) => !wrapper.test(keyword)) ?? errors[0];
      if (!first) return undefined;
      const path = pathOfPointer(first.instanceLocation);
      const absent = first.keyword === 'required' ? /"(.*)"/s.exec(first.error)?.[1] : undefined;
      if (absent !== undefined) return { path: [...path, absent], missing: true, message: 'A value is required.' };
      return { path, missing: false, message: first.error.replace(/^Instance/, 'Value') };
    } catch {
      // A pattern in another dialect, or a schema that includes itself, cannot judge a value.
      return undefined;
    }
  };
}

/**
 * A request need not send what is read-only. It may fit several members of a `oneOf` that has a discriminator, or in
 * which one member requires all that another does: those overlap, so their author cannot have meant "only one".
 */
function forRequests(document: OpenApiDocument, copy: unknown): JsonSchema {
  if (isObject(copy) || Array.isArray(copy)) for (const member of Object.values(copy)) forRequests(document, member);
  const schema = copy as Schema;
  if (isObject(copy) && Array.isArray(schema.required)) {
    const isReadOnly = (name: string): boolean =>
      resolveRef<Schema>(document, getKey(schema.properties, name) ?? {}).readOnly === true;
    schema.required = schema.required.filter((name) => !isReadOnly(name));
  }
  if (isObject(copy) && Array.isArray(schema.oneOf) && !isExclusive(document, schema)) {
    schema.allOf = [...(schema.allOf ?? []), { anyOf: schema.oneOf }];
    schema.oneOf = undefined;
  }
  return copy as JsonSchema;
}

function isExclusive(document: OpenApiDocument, { discriminator, oneOf = [] }: Schema): boolean {
  const lists = oneOf.map((member) => [...requiredOf(shapeOf(document, [member]))]);
  const implies = (list: string[], other: string[]): boolean => other.every((name) => list.includes(name));
  return !discriminator && !lists.some((list) => lists.some((other) => other !== list && implies(list, other)));
}
