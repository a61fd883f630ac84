import { formOf, numberOf, type OpenApiDocument, pointerTo } from '../openapi.ts';
import { annotation, typeOf } from '../schema/index.ts';
import type { Edit } from './choose.ts';
import { declared } from './declared.ts';
import type { Argument } from './parameters.ts';

/** What a success repeats of the request. With no `x-echo`, a whole number in the query goes to the field of its name. */
export function echoes(document: OpenApiDocument, given: Argument[]): Edit[] {
  return given.flatMap(({ parameter, sent }): Edit[] => {
    const merged = formOf(document, parameter.schema);
    const value = sent ? sent.readings[0] : annotation(merged, 'default');
    const paging = parameter.in === 'query' && typeOf(merged) === 'integer' && numberOf(value) !== undefined;
    const pointer = declared.echo(parameter) ?? (paging && pointerTo([parameter.name]).slice(1));
    return pointer && value !== undefined ? [[pointer, value]] : [];
  });
}
