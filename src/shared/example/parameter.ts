import { type MediaKind, mediaKindOf } from '../openapi/media-type.ts';
import {
  decodePercents,
  entriesOf,
  formOf,
  type Header,
  type OpenApiDocument,
  objectFrom,
  type Parameter,
} from '../openapi.ts';
import { statedExamples } from '../schema/index.ts';
import { isJsonText, parseJson } from '../schema/json.ts';
import { type AuthoredExample, authoredExamples, hasData } from './authored.ts';
import { exampleOf } from './sample.ts';
import { statedValue } from './stated.ts';

export interface ParameterExample extends AuthoredExample {
  value: unknown;
  /** Whether it was made from the schema's type, choices or default, and no author wrote it as an example. */
  sampled: boolean;
}

/** The examples of a parameter or a response header. There is always one at least. */
export function parameterExamplesOf(
  document: OpenApiDocument,
  parameter: Parameter | Header,
): [ParameterExample, ...ParameterExample[]] {
  const [mediaType = '', media] = entriesOf(parameter.content)[0] ?? [];
  const kind = mediaKindOf(mediaType);
  const [first, ...rest] = [parameter, media ?? {}].flatMap((holder) =>
    authoredExamples(document, holder)
      .filter(hasData)
      .map((example) => {
        const { value, serialized = '' } = example;
        if (value !== undefined) return { ...example, value, sampled: false };
        // A media type's own example is in that type alone. A parameter's is also encoded for its place.
        const text = holder === parameter ? decoded(serialized, parameter, kind) : serialized;
        const isJson = kind === 'json' && typeof text === 'string' && isJsonText(text);
        return { ...example, value: isJson ? parseJson(text) : text, sampled: false };
      }),
  );
  if (first) return [first, ...rest];
  const schema = parameter.schema ?? media?.schema ?? {};
  const form = formOf(document, schema);
  const [own] = statedExamples(form);
  if (own !== undefined)
    return [{ value: (typeof own === 'object' ? undefined : statedValue(form)) ?? own, sampled: false }];
  const described = form.parts.some((part) =>
    Object.keys(part.schema).some((key) => !/^(description|title|deprecated|x-.*)$/.test(key)),
  );
  return [
    {
      value: described ? exampleOf(document, schema, 'name' in parameter ? 'request' : 'response') : 'string',
      sampled: true,
    },
  ];
}

/** A `serializedValue` in the query holds the name too, and one in a URL is percent-encoded. */
function decoded(serialized: string, parameter: Parameter | Header, kind: MediaKind): unknown {
  if (!('in' in parameter) || parameter.in === 'header') return serialized;
  if (parameter.in === 'querystring') return kind === 'form' ? serialized : decodePercents(serialized);
  if (parameter.in === 'path' || !serialized.includes('='))
    return decodePercents(serialized.replace(/^(\.|;[^=]*=)/, ''));
  const pairs = [...new URLSearchParams(serialized.replaceAll('; ', '&'))];
  if (pairs.some(([name]) => name !== parameter.name)) {
    return objectFrom(pairs.map(([name, text]) => [/\[(.*)\]$/.exec(name)?.[1] ?? name, text]));
  }
  return pairs.length === 1 ? pairs[0]?.[1] : pairs.map(([, text]) => text);
}
