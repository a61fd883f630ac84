// Reads a parameter back from a request: the reverse of openapi/styles.ts.

import { decodePercents, formOf, type OpenApiDocument, type Parameter } from '../openapi.ts';
import { firstForm, itemSchemas, typeOf } from '../schema/index.ts';
import type { Incoming } from './exchange.ts';

/** A parameter that the request has. */
export interface Sent {
  text: string;
  /** What the text may stand for, the likeliest first: `1` is a number or a string. None when it is not checked. */
  readings: unknown[];
}

const delimiters: Record<string, string> = { spaceDelimited: ' ', pipeDelimited: '|', tabDelimited: '\t' };

export function decodeParameter(
  document: OpenApiDocument,
  parameter: Parameter,
  request: Incoming,
  pathValues: Map<string, string>,
): Sent | undefined {
  const merged = formOf(document, parameter.schema);
  const type = typeOf(merged);
  const texts = textsOf(parameter, request, pathValues);
  const text = texts.at(-1);
  if (parameter.in === 'querystring' || (type === 'object' && parameter.in === 'query' && text === undefined)) {
    // Its members are spread over the query under names of their own.
    return request.query.size > 0 ? { text: String(request.query), readings: [] } : undefined;
  }
  if (text === undefined) return undefined;
  if (!parameter.schema || type === 'object' || /^(label|matrix|deepObject)$/.test(parameter.style ?? '')) {
    return { text, readings: [] };
  }
  if (type !== 'array')
    return { text, readings: [literal(text, merged.taken ? undefined : type), text, [literal(text)], [text]] };

  const delimiter = delimiters[parameter.style ?? ''];
  const repeats = /^(query|cookie)$/.test(parameter.in) && (parameter.explode ?? delimiter === undefined);
  const items = repeats ? texts : texts.flatMap((one) => one.split(delimiter ?? ',').map((item) => item.trim()));
  const each = firstForm(merged.model.mergeAll(itemSchemas(merged, 0)));
  const itemType = typeOf(each);
  if (itemType === 'object' || itemType === 'array') return { text, readings: [] };
  return {
    text: texts.join(','),
    readings: [items.map((item) => literal(item, each.taken ? undefined : itemType)), items],
  };
}

function textsOf({ name, in: place }: Parameter, request: Incoming, pathValues: Map<string, string>): string[] {
  if (place === 'query') return request.query.getAll(name);
  if (place === 'cookie') return request.cookies.getAll(name);
  const text = place === 'path' ? pathValues.get(name) : request.headers.get(name.toLowerCase());
  return text === undefined ? [] : [place === 'path' ? decodePercents(text) : text];
}

function literal(text: string, type?: string): unknown {
  const pattern = type === 'integer' ? /^-?(0|[1-9]\d*)$/ : /^(-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?|true|false)$/;
  return type !== 'string' && pattern.test(text) ? JSON.parse(text) : text;
}
