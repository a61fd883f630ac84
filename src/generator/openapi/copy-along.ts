import type { OpenApiDocument } from '../../shared/openapi.ts';

type Node = Record<string, unknown>;

export interface DocumentCopy {
  /** Sets a key of the object at a path. */
  set(path: readonly string[], key: string, value: unknown): void;
  result(): OpenApiDocument;
}

/** Changes a few values of a document, which stays as it is. Only what leads to them is copied. */
export function copyAlong(document: OpenApiDocument): DocumentCopy {
  const copies = new Set<unknown>();
  function copyOf(node: Node): Node {
    if (copies.has(node)) return node;
    const copy = (Array.isArray(node) ? [...node] : { ...node }) as Node;
    copies.add(copy);
    return copy;
  }
  let result = document as unknown as Node;
  return {
    set(path, key, value) {
      result = copyOf(result);
      let node = result;
      for (const step of path) {
        node[step] = copyOf(node[step] as Node);
        node = node[step] as Node;
      }
      node[key] = value;
    },
    result: () => result as unknown as OpenApiDocument,
  };
}
