import { perObject, perPart, remember } from '../memo.ts';
import type { OpenApiDocument, Schema } from './document.ts';
import { stringifyJson } from './values.ts';

const byContent = perObject((_document: OpenApiDocument) => new Map<string, Schema>());

/**
 * One schema for all that are written alike, so that what is worked out for it serves them all: large specs repeat whole
 * objects in place. A discriminator's subtypes depend on which schema has it, so that one stands alone.
 */
export const firstAlike = perPart((document: OpenApiDocument, schema: Schema): Schema => {
  return schema.discriminator ? schema : remember(byContent(document), stringifyJson(schema), () => schema);
});
