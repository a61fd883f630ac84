import { isObject, keysOf, type OpenApiDocument, type Value } from '../../../shared/openapi.ts';
import { isKind, type Kind, type Shape, shapeOfField, shapeOfMember } from './grammar.ts';

/** One object of a spec, before or after it is bundled. */
export type SpecNode = Record<string, Value>;

/** `path` is reused between calls, so copy it to keep it. Returning false skips what is inside the node. */
export type Visitor = (node: SpecNode, kind: Kind, path: string[]) => unknown;

/** Visits every OpenAPI object under a value, parents first. It enters no example, extension or `$ref`. */
export function walk(value: unknown, shape: Shape, visit: Visitor, path: string[] = []): void {
  if (typeof value !== 'object' || value === null) return;
  const enter = (key: string, member: unknown, memberShape: Shape): void => {
    path.push(key);
    walk(member, memberShape, visit, path);
    path.pop();
  };
  if (typeof shape === 'object' && 'list' in shape) {
    if (Array.isArray(value)) for (const [index, item] of value.entries()) enter(`${index}`, item, shape.list);
    return;
  }
  if (!isObject(value)) return;
  if (typeof shape === 'object') {
    for (const key of keysOf(value)) enter(key, value[key], shapeOfMember(shape, key));
    return;
  }
  const kind = shape === 'schemaOrFlag' ? 'schema' : shape;
  if (!isKind(kind) || visit(value, kind, path) === false) return;
  for (const key of Object.keys(value)) {
    if (typeof value[key] === 'object') enter(key, value[key], shapeOfField(kind, key));
  }
}

export function walkDocument(document: OpenApiDocument, visit: Visitor): void {
  walk(document, 'document', visit);
}

/** Removes keys from a node, and gives those that it had. */
export function take(node: SpecNode, keys: string[]): SpecNode {
  const taken = Object.fromEntries(keys.filter((key) => key in node).map((key) => [key, node[key] as Value]));
  for (const key of keys) delete node[key];
  return taken;
}

export function nodesOf(value: Value | undefined): SpecNode[] {
  return Object.values(value ?? {}).filter(isObject);
}
