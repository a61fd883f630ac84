import type { OpenApiDocument } from '../../shared/openapi.ts';
import { withoutCommentText } from '../markdown/comments.ts';
import { copyAlong } from './copy-along.ts';
import { walkDocument } from './read/walk.ts';

/**
 * A page shows no comment of a description, so no download may hold one. The given document stays as it is, since
 * catalogues match its text as typed; only what leads to a changed description is copied.
 */
export function withoutComments(document: OpenApiDocument): OpenApiDocument {
  const copy = copyAlong(document);
  walkDocument(document, ({ description }, _kind, path) => {
    if (typeof description === 'string' && description.includes('<!--'))
      copy.set(path, 'description', withoutCommentText(description));
  });
  return copy.result();
}
