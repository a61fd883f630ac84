// A caller can ask for any documented response: `Prefer: code=404, example=noAlbum`.
import { type Example, entriesOf, keysOf, type OpenApiDocument, type Operation, resolveRef } from '../openapi.ts';
import { type Choice, responsesByKey } from './choose.ts';
import { acceptedMedia } from './media.ts';

/** A response, or one of its named examples where it has several. */
export interface Documented {
  /** As the spec has it: `404`, `4XX` or `default`. */
  code: string;
  /** Markdown. */
  description?: string;
  /** The value of the `Prefer` header that asks for it. */
  prefer: string;
}

/** A 1xx response is never the final one. */
const isFinal = (key: string): boolean => /^([2-5](\d\d|XX)|DEFAULT)$/.test(key);

export function documentedResponses(document: OpenApiDocument, operation: Operation): Documented[] {
  const responses = [...responsesByKey(document, operation)].filter(([key]) => isFinal(key));
  return responses.flatMap(([key, response]) => {
    const code = key.replace('DEFAULT', 'default');
    const examples = entriesOf(acceptedMedia(entriesOf(response.content))?.[1].examples);
    if (examples.length < 2) return { code, description: response.description, prefer: `code=${code}` };
    return examples.map(([name, example]) => ({
      code,
      description: resolveRef<Example>(document, example).summary ?? name,
      prefer: `code=${code}, example=${encodeURIComponent(name.toWellFormed())}`,
    }));
  });
}

export interface Preference {
  code?: string;
  example?: string;
}

/** Undefined when the header asks for no response. It may hold other preferences, which are the API's own. */
export function preferenceOf(header = ''): Preference | undefined {
  const pairs = header.split(/[,;]/).map((pair) => pair.trim().replace(/^(\w+)\s*=\s*"?(.*?)"?$/, '$1=$2'));
  const named = new URLSearchParams(pairs.map((pair) => pair.replace(/[&+]/g, encodeURIComponent)).join('&'));
  const [code, example] = [named.get('code') ?? undefined, named.get('example') ?? undefined];
  return code || example ? { code, example } : undefined;
}

/** Undefined when the operation documents no such response. `mediaTypes` are those that have the example. */
export function choosePreferred(
  document: OpenApiDocument,
  operation: Operation,
  { code, example }: Preference,
): (Choice & { mediaTypes: string[] }) | undefined {
  const responses = responsesByKey(document, operation);
  const exact = code !== undefined && /^[2-5]\d\d$/.test(code);
  const keys = code ? [code.toUpperCase(), ...(exact ? [`${code[0]}XX`, 'DEFAULT'] : [])] : [...responses.keys()];
  for (const key of keys.filter(isFinal)) {
    const response = responses.get(key);
    const mediaTypes = entriesOf(response?.content)
      .filter(([, media]) => example !== undefined && keysOf(media.examples ?? {}).includes(example))
      .map(([type]) => type);
    if (!response || (example && mediaTypes.length === 0)) continue;
    // Beside a success, `default` describes an error.
    const otherwise = [...responses.keys()].some((other) => other < '4') ? 500 : 200;
    const status = Number(exact ? code : key.replace('XX', '00')) || otherwise;
    return { status, response, example, edits: [], mediaTypes };
  }
  return undefined;
}
