import { mediaKindOf } from '../openapi/media-type.ts';
import {
  contentText,
  encodePairs,
  encodeUnlessReserved,
  formPairs,
  hasStyle,
  inlineText,
  percentEncode,
  styledPairs,
} from '../openapi/styles.ts';
import { entriesOf, isObject } from '../openapi.ts';
import { isJsonText } from '../schema/json.ts';
import type {
  Call,
  CallBody,
  CallParameter,
  CallValues,
  Field,
  HttpRequest,
  Pair,
  Part,
  RequestBody,
  Upload,
} from './call.ts';
import { splitPathKey, variableName } from './path.ts';
import { serverUrl } from './servers.ts';

type Given = [parameter: CallParameter, value: unknown];

/** The values of the samples: the first server, credentials and body, and each field's example. */
export function initialValues(call: Call, origin?: string): CallValues {
  const body = call.bodies[0];
  return {
    server: serverUrl(call.servers[0], origin),
    parameters: call.parameters.map((parameter) => parameter.value),
    security: 0,
    body: body && { index: 0, text: body.examples[0]?.text ?? '', fields: body.fields.map((field) => field.value) },
  };
}

export function buildRequest(call: Call, values: CallValues): HttpRequest {
  const given = (place: CallParameter['in']): Given[] =>
    call.parameters.flatMap((parameter, index): Given[] => {
      const value = values.parameters[index];
      return parameter.in === place && value !== undefined ? [[parameter, value]] : [];
    });
  const headers = given('header').map(([one, value]): Pair => [one.name, inlineText(one.name, value, one)]);
  const cookies = given('cookie').flatMap(cookiePairs);
  if (cookies.length > 0) headers.push(['Cookie', cookies.join('; ')]);
  if (call.accept && !headers.some(([name]) => name.toLowerCase() === 'accept')) headers.push(['Accept', call.accept]);

  const definition = values.body && call.bodies[values.body.index];
  const body = definition && values.body && buildBody(definition, values.body.text, values.body.fields);
  if (definition && (body?.kind === 'text' || body?.kind === 'file'))
    headers.push(['Content-Type', definition.mediaType]);

  const key = splitPathKey(call.path);
  const path = fillPath(key.path, given('path'));
  // A pair in the path's key is sent once: as it stands there, unless a query parameter is to fill it.
  const fixed = key.query.map((term) => fillPath(term, given('path'))).filter((term) => !term.includes('{'));
  const free = given('query').filter(([{ name }]) => !fixed.some((term) => term.split('=')[0] === name));
  const query = [...fixed, ...free.flatMap(queryPairs), ...given('querystring').map(wholeQuery)].filter(Boolean);
  return {
    method: call.method,
    url: `${values.server}${path.startsWith('/') ? '' : '/'}${path}${query.length > 0 ? '?' : ''}${query.join('&')}`,
    headers: headers.map(([name, value]) => [headerName(name), value.trim().replace(/[^ -~]+/g, percentEncode)]),
    credentials: (call.security[values.security] ?? []).map((credential) => ({
      ...credential,
      name: credential.in === 'query' ? credential.name : headerName(credential.name),
    })),
    body,
  };
}

function headerName(name: string): string {
  return name.replace(/[^\w!#$%&'*+.^`|~-]+/g, percentEncode);
}

function fillPath(template: string, given: Given[]): string {
  return template.replace(/\{([^{}]+)\}|[^\w{/?&=:@!$'()*+,;.~%-]+|\{/g, (typed, expression?: string) => {
    if (expression === undefined) return percentEncode(typed);
    const name = variableName(
      expression,
      given.map(([one]) => one),
    );
    const [parameter, value] = given.find(([one]) => one.name === name) ?? [];
    if (!parameter) return typed;
    const reserved = (text: string): string => encodeUnlessReserved(text).replaceAll('?', '%3F');
    return inlineText(name, value, parameter, parameter.allowReserved ? reserved : percentEncode);
  });
}

function queryPairs([parameter, value]: Given): string[] {
  const pairs = styledPairs(
    parameter.name,
    value,
    parameter,
    parameter.allowReserved ? encodeUnlessReserved : percentEncode,
  );
  return pairs.map(([name, text]) => `${percentEncode(name).replaceAll('%24', '$')}=${text}`);
}

function wholeQuery([{ contentType = 'text/plain' }, value]: Given): string {
  if (mediaKindOf(contentType) !== 'form') return percentEncode(contentText(value, contentType));
  if (isObject(value))
    return encodePairs(entriesOf(value).flatMap(([name, member]) => formPairs(name, member, {}))).join('&');
  return encodePairs([...new URLSearchParams(String(value))]).join('&');
}

function cookiePairs([parameter, value]: Given): string[] {
  const encode = parameter.style === 'cookie' ? (text: string) => text.replaceAll(';', '%3B') : percentEncode;
  return styledPairs(parameter.name, value, parameter, encode).map(([name, text]) => `${headerName(name)}=${text}`);
}

function buildBody({ input, mediaType, fields }: CallBody, text: string, values: unknown[]): RequestBody | undefined {
  if (input === 'text') {
    return text === ''
      ? undefined
      : { kind: 'text', text, json: mediaKindOf(mediaType) === 'json' && isJsonText(text) };
  }
  if (input === 'file') return values[0] ? { kind: 'file', file: values[0] as Upload } : undefined;
  const given = fields.flatMap((field, index) =>
    values[index] === undefined ? [] : [{ field, value: values[index] }],
  );
  if (input === 'form') {
    const pairs = given.flatMap(({ field, value }) => formPairs(field.name, value, field));
    return pairs.length > 0 ? { kind: 'form', pairs } : undefined;
  }
  const parts = given.flatMap(({ field, value }) => partsOf(field, value));
  return parts.length > 0 ? { kind: 'multipart', parts } : undefined;
}

function partsOf(field: Field, value: unknown): Part[] {
  const items = Array.isArray(value) ? value : [value];
  if (field.input === 'file' || field.input === 'files') {
    return items.map((file) => ({ name: field.name, contentType: field.contentType, file }));
  }
  const implied = items.some(isObject) ? 'application/json' : undefined;
  const contentType =
    hasStyle(field) || field.contentType === 'text/plain' ? undefined : (field.contentType ?? implied);
  return formPairs(field.name, value, field).map(([name, text]) => ({ name, contentType, text }));
}
