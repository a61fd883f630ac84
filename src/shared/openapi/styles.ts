// OpenAPI's styles: how a list or a map is written in a path, a query, a header, a cookie or a form.

import { entriesOf, isObject, stringifyJson, textOfValue } from '../schema/values.ts';
import { mediaKindOf } from './media-type.ts';

export type Pair = [name: string, value: string];

/** How a value is spread over a URL, a header or a form. */
export interface Serialization {
  style?: string;
  explode?: boolean;
  allowReserved?: boolean;
  /** The media type that the whole value is written in, in place of a style. */
  contentType?: string;
}

type Encode = (text: string) => string;

const verbatim: Encode = (text) => text;

/** Percent-encodes all but RFC 3986's unreserved characters. Half a surrogate pair becomes U+FFFD. */
export function percentEncode(text: string): string {
  if (/^[\w.~-]*$/.test(text)) return text;
  const encoded = encodeURIComponent(text.replace(/\p{Cs}/gu, '\uFFFD'));
  return encoded.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** For `allowReserved`. What would end or change a query value (`#`, `&`, `+`) or is illegal there is still encoded. */
export function encodeUnlessReserved(text: string): string {
  return text.replace(/%(?![0-9a-f]{2})|[^%:/?@!$'()*,;=]+/gi, percentEncode);
}

export function encodePairs(pairs: Pair[]): string[] {
  return pairs.map(([name, value]) => `${percentEncode(name)}=${percentEncode(value)}`);
}

function scalarText(value: unknown): string {
  return value === null ? '' : textOfValue(value);
}

/** A value that is written whole in a media type. */
export function contentText(value: unknown, contentType: string): string {
  return mediaKindOf(contentType) === 'json' ? stringifyJson(value) : scalarText(value);
}

function listOf(value: unknown, encode: Encode, exploded: boolean): string[] {
  if (Array.isArray(value)) return value.map((item) => encode(scalarText(item)));
  if (!isObject(value)) return [encode(scalarText(value))];
  const pairs = entriesOf(value).map(([key, member]) => [encode(key), encode(scalarText(member))]);
  return exploded ? pairs.map((pair) => pair.join('=')) : pairs.flat();
}

/** The `simple`, `label` and `matrix` styles. */
export function inlineText(name: string, value: unknown, rule: Serialization, encode: Encode = verbatim): string {
  if (rule.contentType) return encode(contentText(value, rule.contentType));
  const exploded = rule.explode ?? false;
  const items = listOf(value, encode, exploded);
  if (rule.style === 'label') return `.${items.join(exploded ? '.' : ',')}`;
  if (rule.style !== 'matrix') return items.join(',');
  const named = (text: string): string => `;${encode(name)}${text && '='}${text}`;
  if (!exploded) return named(items.join(','));
  return items.map(isObject(value) ? (item) => `;${item}` : named).join('');
}

function deepPairs(name: string, value: unknown): Pair[] {
  if (isObject(value)) return entriesOf(value).flatMap(([key, member]) => deepPairs(`${name}[${key}]`, member));
  if (!Array.isArray(value)) return [[name, scalarText(value)]];
  return value.flatMap((item, index) =>
    deepPairs(`${name}[${isObject(item) || Array.isArray(item) ? index : ''}]`, item),
  );
}

const delimiters = new Map([
  ['spaceDelimited', ' '],
  ['pipeDelimited', '|'],
  ['tabDelimited', '\t'],
]);

/** The `form`, `cookie`, delimited and `deepObject` styles. `encode` is for the values: names are left as they are. */
export function styledPairs(name: string, value: unknown, rule: Serialization, encode: Encode = verbatim): Pair[] {
  if (rule.contentType) return [[name, encode(contentText(value, rule.contentType))]];
  if (rule.style === 'deepObject') return deepPairs(name, value).map(([key, text]) => [key, encode(text)]);
  const delimiter = delimiters.get(rule.style ?? '');
  if (!(rule.explode ?? delimiter === undefined)) {
    const items = listOf(value, encode, false);
    return items.length > 0 ? [[name, items.join(delimiter ? encode(delimiter) : ',')]] : [];
  }
  const members: [string, unknown][] = isObject(value) ? entriesOf(value) : [[name, value]];
  return members.flatMap(([key, member]) =>
    (Array.isArray(member) ? member : [member]).map((item): Pair => [key, encode(scalarText(item))]),
  );
}

export function hasStyle(rule: Serialization): boolean {
  return rule.style !== undefined || rule.explode !== undefined || rule.allowReserved !== undefined;
}

/** A field of a form. With no style, a list repeats its name and an object is JSON. */
export function formPairs(name: string, value: unknown, rule: Serialization): Pair[] {
  if (hasStyle(rule)) return styledPairs(name, value, { ...rule, contentType: undefined });
  const json = rule.contentType !== undefined && mediaKindOf(rule.contentType) === 'json';
  if (json && typeof value !== 'string') return [[name, stringifyJson(value)]];
  return (Array.isArray(value) ? value : [value]).map((item) => [name, scalarText(item)]);
}
