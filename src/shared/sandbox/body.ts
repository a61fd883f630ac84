import { requiredOf, shapeOf } from '../example/shape.ts';
import {
  entriesOf,
  type OpenApiDocument,
  type Operation,
  type RequestBody,
  resolveRef,
  type Schema,
} from '../openapi.ts';
import { isJsonText } from '../request/json.ts';
import { mediaKindOf } from '../request/media-type.ts';
import type { Fault, Incoming } from './exchange.ts';
import { bestMedia } from './media.ts';
import type { Validator } from './validate.ts';

export function bodyFaults(
  document: OpenApiDocument,
  operation: Operation,
  request: Incoming,
  validate: Validator,
): Fault[] {
  const { content, required } = resolveRef<Partial<RequestBody>>(document, operation.requestBody ?? {});
  const offered = entriesOf(content);
  if (offered.length === 0 || (request.body === '' && !required)) return [];
  const type = request.headers.get('content-type');
  const absent: Fault = { kind: 'malformed-body', message: 'A body is required.' };
  if (request.body === '' && type === undefined) return [absent];
  const media = bestMedia(offered, type ?? 'application/octet-stream');
  if (!media) {
    const types = offered.map(([name]) => name).join(' or ');
    return [{ kind: 'unsupported-media-type', message: `The Content-Type must be ${types}.` }];
  }
  const [, { schema = {} }] = media;
  const kind = mediaKindOf(type ?? '');
  if (kind === 'json') return jsonFaults(request.body, schema, validate);
  if (kind === 'form') return formFaults(document, request.body, schema);
  return request.body === '' ? [absent] : [];
}

function jsonFaults(text: string, schema: Schema, validate: Validator): Fault[] {
  if (!isJsonText(text)) return [{ kind: 'malformed-body', message: 'The body is not valid JSON.' }];
  const misfit = validate(JSON.parse(text), schema);
  if (!misfit) return [];
  const name = misfit.path.findLast((key) => !/^\d+$/.test(key)) ?? 'body';
  return [{ kind: misfit.missing ? 'missing-field' : 'invalid-field', name, message: misfit.message }];
}

/** A form's values are all text, so only the presence of its fields is checked. */
function formFaults(document: OpenApiDocument, text: string, schema: Schema): Fault[] {
  const sent = new Set([...new URLSearchParams(text).keys()].map((key) => key.replace(/(?<=.)\[.*/s, '')));
  const shape = shapeOf(document, [schema]);
  if (shape.parts.some((part) => part.oneOf || part.anyOf || part.if)) return [];
  return [...requiredOf(shape)]
    .filter((name) => !sent.has(name.replace(/(?<=.)\[.*/s, '')))
    .map((name) => ({ kind: 'missing-field', name, message: 'A value is required.' }));
}
