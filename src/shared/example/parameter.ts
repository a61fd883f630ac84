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
  const media = entriesOf(parameter.content)[0]?.[1];
  const [first, ...rest] = [parameter, media ?? {}]
    .flatMap((holder) => authoredExamples(document, holder))
    .filter(hasData)
    .map((example) => ({ ...example, value: dataOf(example, parameter), sampled: false }));
  if (first) return [first, ...rest];
  const schema = parameter.schema ?? media?.schema ?? {};
  const form = formOf(document, schema);
  const [own] = statedExamples(form);
  if (own !== undefined)
    return [{ value: (typeof own === 'object' ? undefined : statedValue(form)) ?? own, sampled: false }];
  const described = form.parts.some((part) => Object.keys(part.schema).some((key) => key !== 'description'));
  return [
    {
      value: described ? exampleOf(document, schema, 'name' in parameter ? 'request' : 'response') : 'string',
      sampled: true,
    },
  ];
}

/** A `serializedValue` in the query holds the name too, and one in a URL is percent-encoded. */
function dataOf({ value, serialized = '' }: AuthoredExample, parameter: Parameter | Header): unknown {
  if (value !== undefined) return value;
  if (!('in' in parameter) || parameter.in === 'header' || parameter.in === 'querystring') return serialized;
  if (parameter.in === 'path' || !serialized.includes('='))
    return decodePercents(serialized.replace(/^(\.|;[^=]*=)/, ''));
  const pairs = [...new URLSearchParams(serialized.replaceAll('; ', '&'))];
  if (pairs.some(([name]) => name !== parameter.name)) {
    return objectFrom(pairs.map(([name, text]) => [/\[(.*)\]$/.exec(name)?.[1] ?? name, text]));
  }
  return pairs.length === 1 ? pairs[0]?.[1] : pairs.map(([, text]) => text);
}
