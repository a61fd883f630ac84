import { entriesOf } from '../schema/values.ts';
import type {
  OpenApiDocument,
  Operation,
  Parameter,
  PathItem,
  Response,
  SecurityRequirement,
  Server,
} from './document.ts';
import { resolveRef } from './references.ts';

export const methods = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query'] as const;

export type Method = (typeof methods)[number];

/** An operation with all that it inherits. */
export interface OperationEntry {
  kind: 'path' | 'webhook' | 'callback';
  /** The path template, the webhook's name or the callback's expression. */
  path: string;
  /** In lower case. */
  method: string;
  /** The keys that lead to `operation` in the document. */
  at: string[];
  operation: Operation;
  pathItem: PathItem;
  /** Resolved: the path's, then the operation's own, which replace those of the same name and place. */
  parameters: Parameter[];
  /** The operation's, else the path's, else (for a path) the document's. */
  servers: Server[];
  /** The operation's, else the document's. */
  security: SecurityRequirement[];
}

/** Every operation of `paths`, then of `webhooks`, in the author's order. */
export function listOperations(document: OpenApiDocument): OperationEntry[] {
  return [
    ...operationsOf(document, 'path', document.paths, ['paths']),
    ...operationsOf(document, 'webhook', document.webhooks, ['webhooks']),
  ];
}

/** The method as it is sent. One of `additionalOperations` keeps the letter case of its key. */
export function methodOf({ at, method }: OperationEntry): string {
  return at.at(-2) === 'additionalOperations' ? `${at.at(-1)}` : method.toUpperCase();
}

/** The operations of a map of path items, such as one resolved callback. `at` leads to the map. */
export function operationsOf(
  document: OpenApiDocument,
  kind: OperationEntry['kind'],
  pathItems: Record<string, PathItem> | undefined,
  at: string[],
): OperationEntry[] {
  return entriesOf(pathItems).flatMap(([path, item]) => {
    if (kind !== 'webhook' && path.startsWith('x-')) return [];
    const pathItem = resolveRef<PathItem>(document, item);
    return ownOperations(pathItem).map(([keys, operation]) => ({
      kind,
      path,
      method: `${keys.at(-1)}`.toLowerCase(),
      at: [...at, path, ...keys],
      operation,
      pathItem,
      parameters: mergeParameters(document, pathItem, operation),
      servers:
        [operation.servers, pathItem.servers, kind === 'path' ? document.servers : []].find((list) => list?.length) ??
        [],
      security: operation.security ?? document.security ?? [],
    }));
  });
}

/** An operation's responses by status, resolved, in the author's order. */
export function responsesOf(document: OpenApiDocument, operation: Operation): [string, Response][] {
  const listed = entriesOf(operation.responses).filter(([status]) => !status.startsWith('x-'));
  return listed.map(([status, response]) => [status, resolveRef<Response>(document, response)]);
}

function ownOperations(pathItem: PathItem): [string[], Operation][] {
  return Object.entries(pathItem).flatMap(([key, value]): [string[], Operation][] => {
    if (key === 'additionalOperations') {
      return entriesOf(pathItem.additionalOperations).map(([name, operation]) => [[key, name], operation]);
    }
    return (methods as readonly string[]).includes(key) ? [[[key], value as Operation]] : [];
  });
}

function mergeParameters(document: OpenApiDocument, pathItem: PathItem, operation: Operation): Parameter[] {
  const merged = new Map<string, Parameter>();
  for (const listed of [...(pathItem.parameters ?? []), ...(operation.parameters ?? [])]) {
    const parameter = resolveRef<Parameter>(document, listed);
    const name = parameter.in === 'header' ? parameter.name.toLowerCase() : parameter.name;
    merged.set(`${parameter.in} ${name}`, parameter);
  }
  return [...merged.values()];
}
