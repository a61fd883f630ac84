import { type OpenApiDocument, type Schema, schemasOf } from '../openapi.ts';
import { type Misfit, validate } from '../schema/index.ts';

/** The first way in which a value of a request does not fit its schema, with a whole sentence as its message. */
export function misfitOf(document: OpenApiDocument, schema: Schema, value: unknown): Misfit | undefined {
  const [misfit] = validate(schemasOf(document), schema, value, { direction: 'request', overlap: true }).misfits;
  return misfit && { ...misfit, message: misfit.missing ? 'A value is required.' : `The value ${misfit.message}.` };
}
