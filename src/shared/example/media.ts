import { type MediaKind, mediaKindOf } from '../openapi/media-type.ts';
import { encodePairs, formPairs } from '../openapi/styles.ts';
import {
  entriesOf,
  formOf,
  getKey,
  isObject,
  type MediaType,
  type OpenApiDocument,
  type Schema,
  stringifyJson,
  textOfValue,
} from '../openapi.ts';
import { type Direction, isBinary, statedExamples, typeOf } from '../schema/index.ts';
import { isJsonText } from '../schema/json.ts';
import { type AuthoredExample, authoredExamples } from './authored.ts';
import { exampleOf } from './sample.ts';
import { fits, forDirection } from './stated.ts';
import { withStatus } from './status.ts';
import { xmlOf } from './xml.ts';

export interface MediaExample extends AuthoredExample {
  /** The body as it is written in its media type. Empty for an example that is only a URL. */
  text: string;
  /** For the highlighter. */
  language: 'json' | 'xml' | 'text';
}

/**
 * A body's examples: the named ones, else `example`, else the schema's. None for raw bytes or with no schema.
 * `status` is the key of the response that has the body.
 */
export function examplesOf(
  document: OpenApiDocument,
  mediaType: string,
  media: MediaType,
  direction: Direction,
  status = '',
): MediaExample[] {
  const kind = mediaKindOf(mediaType);
  const schema = media.schema ?? (media.itemSchema && { type: 'array', items: media.itemSchema });
  const authored = authoredExamples(document, media);
  const examples = authored.length > 0 ? authored : schemaExamples(document, schema, kind, direction, status);
  return examples.map((example) => {
    const { value, serialized } = example;
    const structured =
      kind === 'json' || kind === 'lines' || (typeof value === 'object' && !/form|multi|events/.test(kind));
    const language = kind === 'xml' ? 'xml' : structured ? 'json' : 'text';
    const text = serialized ?? (value === undefined ? '' : bodyText(document, mediaType, { ...media, schema }, value));
    return { ...example, text, language };
  });
}

function schemaExamples(
  document: OpenApiDocument,
  schema: Schema | undefined,
  kind: MediaKind,
  direction: Direction,
  status: string,
): AuthoredExample[] {
  if (!schema) return [];
  const form = formOf(document, schema);
  const [own, ...others] = statedExamples(form);
  if (typeof own === 'string' && (kind !== 'json' || isJsonText(own))) return [{ value: own }];
  if (isBinary(form) || (kind === 'binary' && own === undefined)) return [];
  const merged = form.model.merge(schema);
  const first = exampleOf(document, schema, direction);
  // A scalar's other examples are listed in its row.
  const more = others.flatMap((value) =>
    isObject(value) || Array.isArray(value) ? [forDirection(merged, value, direction)] : [],
  );
  const values = [
    first,
    ...more.filter((value) => fits(merged, schema, value, direction) || !fits(merged, schema, first, direction)),
  ];
  return values.map((value, index) => ({
    name: values.length > 1 ? `${index + 1}` : undefined,
    value: withStatus(merged, value, status),
  }));
}

function bodyText(document: OpenApiDocument, mediaType: string, media: MediaType, value: unknown): string {
  const kind = mediaKindOf(mediaType);
  const schema = media.schema ?? {};
  if (typeof value === 'string') {
    if (kind === 'xml' && media.schema && !value.trimStart().startsWith('<')) return xmlOf(document, schema, value);
    if (kind !== 'json') return value;
    // Authors often paste a JSON body as a string.
    const pasted = /^\s*[[{]/.test(value) && isJsonText(value) && typeOf(formOf(document, schema)) !== 'string';
    return pasted ? value.trim() : stringifyJson(value);
  }
  const items = Array.isArray(value) ? value : [value];
  if (kind === 'xml') return xmlOf(document, schema, value);
  // RFC 7464 starts each record with a record separator.
  const start = /json-seq/i.test(mediaType) ? '\x1e' : '';
  if (kind === 'lines') return items.map((item) => `${start}${stringifyJson(item)}\n`).join('');
  if (kind === 'events') return items.map(eventText).join('\n');
  if ((kind === 'form' || kind === 'multipart') && isObject(value)) {
    const pairs = entriesOf(value).flatMap(([name, member]) =>
      formPairs(name, member, getKey(media.encoding, name) ?? {}),
    );
    return kind === 'form' ? encodePairs(pairs).join('&') : pairs.map((pair) => pair.join(': ')).join('\n');
  }
  return stringifyJson(value, 2);
}

function eventText(event: unknown): string {
  const fields: [string, unknown][] = isObject(event) && 'data' in event ? entriesOf(event) : [['data', event]];
  return fields
    .flatMap(([name, value]) =>
      textOfValue(value)
        .split('\n')
        .map((line) => `${name}: ${line}\n`),
    )
    .join('');
}
