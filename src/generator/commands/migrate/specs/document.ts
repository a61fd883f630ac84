import type { OpenApiDocument } from '../../../../shared/openapi.ts';
import { readSpec } from '../../../openapi/read/index.ts';
import type { ReadFile } from '../../../sources/read.ts';
import { type Move, textAt } from '../move.ts';

/** A spec of the new site as one document, without its internal parts. There is none if it has errors. */
export function documentAt(move: Move, root: string): OpenApiDocument | undefined {
  const read: ReadFile = (file) =>
    move.files.has(file)
      ? { text: textAt(move, file) }
      : { problem: `"${file}" does not exist.`, remedy: '', absent: true };
  return readSpec(root, { read, variables: {} }).document;
}
