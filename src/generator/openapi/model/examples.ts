import { type Direction, examplesOf } from '../../../shared/example/index.ts';
import { entriesOf, type MediaType, stringifyJson, type Value } from '../../../shared/openapi.ts';
import { countRows, type MergedSchema, statedExamples } from '../../../shared/schema/index.ts';
import { paragraphs } from '../../markdown/write.ts';
import { markExample } from '../dataset-marks.ts';
import { type ApiSpec, cached } from '../spec.ts';
import { colour } from '../view/code.ts';
import { descriptionOf, labelledLink } from './description.ts';
import { headlineOf } from './titles.ts';
import type { Example } from './types.ts';

export type Content = Record<string, MediaType>;

/** Past this many fields, a made-up example only repeats them at length. */
const sampledFields = 80;

const isVast = cached((_spec, schema: MergedSchema) => countRows(schema, sampledFields) >= sampledFields);

function hasOwnExample(spec: ApiSpec, { schema = {}, example, examples }: MediaType): boolean {
  return example !== undefined || examples !== undefined || statedExamples(spec.definitions.merge(schema)).length > 0;
}

/** Whether a body's only example would be a long one made from its schema. */
export function hasVastSample(spec: ApiSpec, media: MediaType): boolean {
  return (
    media.schema !== undefined && !hasOwnExample(spec, media) && isVast(spec, spec.definitions.merge(media.schema))
  );
}

/** The examples of a body, in each of its media types. */
export function examplesIn(spec: ApiSpec, content: Content, direction: Direction, status?: string): Example[] {
  const types = entriesOf(content);
  return types.flatMap(([type, media]) =>
    examplesOf(spec.document, type, media, direction, status).flatMap((example): Example[] => {
      const { text, language, value, externalUrl } = example;
      // An empty object made up for a schema with no fields would claim that the body is empty.
      if (text === '{}' && !hasOwnExample(spec, media)) return [];
      const { title, rest } = headlineOf(spec, example.summary ?? example.name ?? '');
      const marked = language === 'json' && spec.scan().hasDatasets && text === stringifyJson(value, 2) && media.schema;
      const model: Example = {
        $: 'example',
        label: [title, types.length > 1 && type].filter(Boolean).join(' · '),
        description: descriptionOf(spec, paragraphs([rest, example.description])),
        external: externalUrl === undefined ? undefined : labelledLink(spec, externalUrl),
        text,
        language,
        html: marked ? markExample(colour(text, language), value as Value, spec.definitions.merge(marked)) : undefined,
        isVast: hasVastSample(spec, media),
      };
      return [model];
    }),
  );
}
