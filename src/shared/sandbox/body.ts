import { mediaKindOf } from '../openapi/media-type.ts';
import {
  entriesOf,
  type OpenApiDocument,
  type Operation,
  type RequestBody,
  resolveRef,
  type Schema,
  schemasOf,
} from '../openapi.ts';
import { isAbsent, propertiesOf, requiredOf } from '../schema/index.ts';
import { isJsonText } from '../schema/json.ts';
import type { Fault, Incoming } from './exchange.ts';
import { bestMedia } from './media.ts';
import { misfitOf } from './misfit.ts';

export function bodyFaults(document: OpenApiDocument, operation: Operation, request: Incoming): Fault[] {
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
  if (kind === 'json') return jsonFaults(document, request.body, schema);
  if (kind === 'form') return formFaults(document, request.body, schema);
  return request.body === '' ? [absent] : [];
}

function jsonFaults(document: OpenApiDocument, text: string, schema: Schema): Fault[] {
  if (!isJsonText(text)) return [{ kind: 'malformed-body', message: 'The body is not valid JSON.' }];
  const misfit = misfitOf(document, schema, JSON.parse(text));
  if (!misfit) return [];
  const name = misfit.missing ?? misfit.path.findLast((key) => typeof key === 'string') ?? 'body';
  return [{ kind: misfit.missing ? 'missing-field' : 'invalid-field', name, message: misfit.message }];
}

/** A form's values are all text, so only the presence of its fields is checked. */
function formFaults(document: OpenApiDocument, text: string, schema: Schema): Fault[] {
  const sent = new Set([...new URLSearchParams(text).keys()].map((key) => key.replace(/(?<=.)\[.*/s, '')));
  const merged = schemasOf(document).merge(schema);
  return [...requiredOf(merged)]
    .filter((name) => !isAbsent(propertiesOf(merged).get(name)?.schema ?? merged, 'request'))
    .filter((name) => !sent.has(name.replace(/(?<=.)\[.*/s, '')))
    .map((name) => ({ kind: 'missing-field', name, message: 'A value is required.' }));
}
