import { type Example, entriesOf, type MediaType, type OpenApiDocument, resolveRef } from '../openapi.ts';

export interface AuthoredExample {
  /** Its key in `examples`. */
  name?: string;
  summary?: string;
  /** Markdown. */
  description?: string;
  /** The data. Absent when the author gave only text or a URL. */
  value?: unknown;
  /** The author's `serializedValue`. */
  serialized?: string;
  /** The author's `externalValue`, which is never fetched. */
  externalUrl?: string;
}

/** The named examples of a media type, a parameter or a header, or else its `example`. */
export function authoredExamples(
  document: OpenApiDocument,
  holder: Pick<MediaType, 'example' | 'examples'>,
): AuthoredExample[] {
  const named = entriesOf(holder.examples).map(([name, listed]) => {
    const { summary, description, value, dataValue, serializedValue, externalValue } = resolveRef<Example>(
      document,
      listed,
    );
    const data = dataValue === undefined ? value : dataValue;
    return { name, summary, description, value: data, serialized: serializedValue, externalUrl: externalValue };
  });
  const given = named.filter((example) => hasData(example) || example.externalUrl !== undefined);
  return given.some(hasData) || holder.example === undefined ? given : [{ value: holder.example }, ...given];
}

export function hasData(example: AuthoredExample): boolean {
  return example.value !== undefined || example.serialized !== undefined;
}
