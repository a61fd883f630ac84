import {
  getKey,
  isObject,
  isRef,
  listOperations,
  type OpenApiDocument,
  pathOfPointer,
  pointerTo,
  resolveRef,
  stringifyJson,
  type Value,
  valueAt,
} from '../../../shared/openapi.ts';
import { parseJson } from '../../data/json.ts';
import type { InternalTest } from './internal.ts';
import { type SpecNode, walkDocument } from './walk.ts';

/** Takes internal fields out of the places that repeat their names: examples, `required` lists, encodings and links. */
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

  /** Strips an example, even one that is JSON pasted as text. */
  function stripAt(holder: Value | undefined, key: string, schema: Value): void {
    const value = getKey(holder as SpecNode | undefined, key);
    const pasted = typeof value === 'string' && /^\s*[[{]/.test(value) ? parseJson(value).value : undefined;
    if (pasted === undefined) {
      strip(value, [schema]);
      return;
    }
    const before = stringifyJson(pasted, 2);
    strip(pasted, [schema]);
    const after = stringifyJson(pasted, 2);
    if (after !== before) (holder as SpecNode)[key] = after;
  }

  /** A part of an `allOf` may name the fields around it. A variant or a condition that needs a hidden one goes whole. */
  function unlist(node: SpecNode, isHidden: (name: string) => boolean): void {
    const shown = (names: Value): Value[] => (names as string[]).filter((name) => !isHidden(name));
    const needsHidden = (part: Value | undefined): boolean =>
      isObject(part) && !part.properties && ((part.required ?? []) as string[]).some(isHidden);
    if (node.required) node.required = shown(node.required);
    for (const map of [node.dependentRequired, node.dependentSchemas].filter(isObject)) {
      for (const [name, rule] of Object.entries(map)) {
        if (isHidden(name)) delete map[name];
        else if (Array.isArray(rule)) map[name] = shown(rule);
      }
    }
    if (needsHidden(node.not)) delete node.not;
    if (needsHidden(node.if)) for (const key of ['if', 'then', 'else']) delete node[key];
    for (const key of ['oneOf', 'anyOf']) {
      const variants = node[key];
      if (Array.isArray(variants)) node[key] = variants.filter((variant) => !needsHidden(variant));
    }
    for (const part of [node.allOf, node.oneOf, node.anyOf, node.then, node.else].flat()) {
      if (isObject(part)) unlist(part, isHidden);
    }
  }

  const operations = listOperations(document);
  function unlink(link: SpecNode, values: SpecNode): void {
    const pointer = link.operationRef && pointerTo(pathOfPointer(`${link.operationRef}`));
    const target = operations.find(({ operation, at }) =>
      pointer ? pointerTo(at) === pointer : operation.operationId === link.operationId,
    );
    for (const parameter of target?.parameters.filter((one) => isInternal(one, 'parameter')) ?? []) {
      for (const key of [parameter.name, `${parameter.in}.${parameter.name}`]) delete values[key];
    }
  }

  walkDocument(document, (node, kind) => {
    if (kind === 'link' && isObject(node.parameters)) unlink(node, node.parameters);
    if (kind === 'schema') {
      for (const key of ['example', 'default', 'const']) stripAt(node, key, node);
      for (const list of [node.examples, node['x-examples']]) {
        for (const key of Object.keys(list ?? {})) stripAt(list, key, node);
      }
      let parts: Map<SpecNode, boolean> | undefined;
      unlist(node, (name) => {
        parts ??= partsOf([node]);
        return fieldSchemas(parts, name).hidden;
      });
    } else if (node.schema) {
      for (const key of ['example', 'encoding']) stripAt(node, key, node.schema);
      for (const example of Object.values(node.examples ?? {})) {
        const named = resolveRef<SpecNode>(document, example);
        for (const key of ['value', 'dataValue', 'serializedValue']) stripAt(named, key, node.schema);
      }
    }
  });
}
