import { examplesOf, parameterExamplesOf } from '../example/index.ts';
import { concreteType, mediaKindOf } from '../openapi/media-type.ts';
import { inlineText } from '../openapi/styles.ts';
import {
  entriesOf,
  type Header,
  isObject,
  numberOf,
  type OpenApiDocument,
  objectFrom,
  pathOfPointer,
  type Response,
  resolveRef,
  stringifyJson,
} from '../openapi.ts';
import type { Choice } from './choose.ts';
import { headerText, type SandboxResponse } from './exchange.ts';
import { acceptedMedia } from './media.ts';

/** Headers that describe the bytes or the connection, where an example would be false. */
const framing = /^(content-(type|length|encoding|range)|transfer-encoding|connection|trailer|access-control-.*)$/i;

export function respond(document: OpenApiDocument, choice: Choice, accept: string | undefined): SandboxResponse {
  const { status, response, edits } = choice;
  const headers = headersOf(document, response);
  const offer = acceptedMedia(entriesOf(response.content), accept);
  if (!offer || [204, 205, 304].includes(status)) return { status, headers, body: '' };
  const [type, media] = offer;
  const examples = examplesOf(document, type, media, 'response', `${status}`);
  const example = examples.find(({ name }) => name === choice.example) ?? examples.find(({ text }) => text !== '');
  const json = mediaKindOf(type) === 'json';
  const edited = edits.reduce((value, [pointer, to]) => replaceAt(value, pathOfPointer(pointer), to), example?.value);
  const body = json && edited !== example?.value ? stringifyJson(edited, 2) : (example?.text ?? (json ? '{}' : ''));
  const contentType = headerText(concreteType(type, json ? 'application/json' : 'application/octet-stream'));
  return { status, headers: { 'Content-Type': contentType, ...headers }, body };
}

/** The documented headers that are required or have an example. */
function headersOf(document: OpenApiDocument, response: Response): Record<string, string> {
  const pairs = entriesOf(response.headers).flatMap(([name, listed]): [string, string][] => {
    const header = resolveRef<Header>(document, listed);
    const [{ value, sampled }] = parameterExamplesOf(document, header);
    const sent = (header.required || !sampled) && /^[\w.-]+$/.test(name) && !framing.test(name);
    return sent ? [[name, headerText(inlineText(name, value, { explode: header.explode }))]] : [];
  });
  return Object.fromEntries(pairs);
}

const kindOf = (value: unknown): string => (numberOf(value) === undefined ? typeof value : 'number');

/** A copy with one value changed. It adds no field and changes no type, so the example still fits its schema. */
function replaceAt(value: unknown, [key, ...rest]: string[], replacement: unknown): unknown {
  if (key === undefined) return kindOf(value) === kindOf(replacement) ? replacement : value;
  const change = (member: unknown, name: unknown): unknown =>
    String(name) === key ? replaceAt(member, rest, replacement) : member;
  if (Array.isArray(value)) return value.map(change);
  return isObject(value) ? objectFrom(entriesOf(value).map(([name, member]) => [name, change(member, name)])) : value;
}
