import {
  getKey,
  isObject,
  isRef,
  type OpenApiDocument,
  pathOfPointer,
  resolveRef,
  type Value,
  valueAt,
} from '../../../shared/openapi.ts';
import type { InternalTest } from './internal.ts';
import { type SpecNode, walkDocument } from './walk.ts';

/** Takes internal fields out of the places that repeat their names: examples, `required` lists and encodings. */
export function hideInternalFields(document: OpenApiDocument, isInternal: InternalTest): void {
  /** The schemas that describe one value, each with whether it is only reached through an internal one. */
  function partsOf(schemas: unknown[]): Map<SpecNode, boolean> {
    const parts = new Map<SpecNode, boolean>();
    const add = (schema: unknown, hidden: boolean): void => {
      if (!isObject(schema) || (parts.has(schema) && (hidden || !parts.get(schema)))) return;
      const internal = hidden || isInternal(schema);
      if (internal && parts.has(schema)) return;
      parts.set(schema, internal);
      if (isRef(schema)) add(valueAt(document, pathOfPointer(schema.$ref)), internal);
      for (const part of [schema.allOf, schema.oneOf, schema.anyOf].flat()) add(part, internal);
    };
    for (const schema of schemas) add(schema, false);
    return parts;
  }

  function fieldSchemas(parts: Map<SpecNode, boolean>, name: string): { shown: Value[]; hidden: boolean } {
    const declared = [...parts].flatMap(([part, internal]) => {
      const field = getKey(part.properties as SpecNode | undefined, name);
      return field === undefined ? [] : [{ field, internal: internal || isInternal(field) }];
    });
    const shown = declared.filter(({ internal }) => !internal).map(({ field }) => field);
    return { shown, hidden: declared.length > 0 && shown.length === 0 };
  }

  function strip(value: Value | undefined, schemas: unknown[]): void {
    if (typeof value !== 'object' || value === null || schemas.length === 0) return;
    const parts = partsOf(schemas);
    const all = (key: string): Value[] => [...parts.keys()].flatMap((part) => part[key] ?? []);
    if (Array.isArray(value)) for (const item of value) strip(item, [...all('items'), ...all('prefixItems')]);
    if (!isObject(value)) return;
    for (const name of Object.keys(value)) {
      const { shown, hidden } = fieldSchemas(parts, name);
      if (hidden) delete value[name];
      else strip(value[name], shown.length > 0 ? shown : all('additionalProperties'));
    }
  }

  walkDocument(document, (node, kind) => {
    if (kind === 'schema') {
      for (const value of [node.example, node.default, node.const]) strip(value, [node]);
      for (const value of [node.examples, node['x-examples']].flatMap((list) => Object.values(list ?? {}))) {
        strip(value, [node]);
      }
      if (!Array.isArray(node.required)) return;
      const parts = partsOf([node]);
      node.required = node.required.filter((name) => !fieldSchemas(parts, `${name}`).hidden);
    } else if (node.schema) {
      const named = Object.values(node.examples ?? {}).map((example) => resolveRef<SpecNode>(document, example));
      const values = [node.example, ...named.flatMap((example) => [example.value, example.dataValue])];
      for (const value of [...values, node.encoding]) strip(value, [node.schema]);
    }
  });
}
