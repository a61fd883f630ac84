import type { OpenApiDocument } from '../../shared/openapi.ts';
import { withoutCommentText } from '../markdown/comments.ts';
import { type SpecNode, walkDocument } from './read/walk.ts';

/**
 * A page shows no comment of a description, so no download may hold one. The given document stays as it is, since
 * catalogues match its text as typed; only what leads to a changed description is copied.
 */
export function withoutComments(document: OpenApiDocument): OpenApiDocument {
  const copies = new Set<unknown>();
  function copyOf(node: SpecNode): SpecNode {
    if (copies.has(node)) return node;
    const copy = (Array.isArray(node) ? [...node] : { ...node }) as SpecNode;
    copies.add(copy);
    return copy;
  }
  let result = document as unknown as SpecNode;
  walkDocument(document, ({ description }, _kind, path) => {
    if (typeof description !== 'string' || !description.includes('<!--')) return;
    result = copyOf(result);
    let node = result;
    for (const key of path) {
      node[key] = copyOf(node[key] as SpecNode);
      node = node[key];
    }
    node.description = withoutCommentText(description);
  });
  return result as unknown as OpenApiDocument;
}
