import { type Direction, examplesOf, type MediaExample } from '../../../shared/example/index.ts';
import { perObject, perPart, remember } from '../../../shared/memo.ts';
import {
  type Example,
  entriesOf,
  type MediaType,
  resolveRef,
  stringifyJson,
  type Value,
} from '../../../shared/openapi.ts';
import { countRows, type MergedSchema, statedExamples } from '../../../shared/schema/index.ts';
import type { ExampleView } from '../../../theme/model.ts';
import { escapeText } from '../../markdown/escape.ts';
import { highlight } from '../../markdown/highlight.ts';
import { markExample } from '../dataset-marks.ts';
import type { ApiSpec } from '../spec.ts';
import { fenced, inline, paragraphs } from '../twin/text.ts';
import { Passage } from './later.ts';
import { linkTo, optionalPassage } from './passage.ts';

export type Content = Record<string, MediaType>;

/** Colour makes an example four times its size, which a very long one is not worth. */
const longestColoured = 12_000;

const jsonToken = /"[^"\\]*(?:\\.[^"\\]*)*":?|-?\d[\d.e+-]*|true|false|null/gi;
const tokenClasses: Record<string, string> = { '"': 'string', t: 'boolean', f: 'boolean', n: 'null keyword' };

/** Keys and punctuation take the block's own colour: they are three tokens in four. */
function colour({ text, language, value, serialized }: MediaExample): string {
  if (text.length > longestColoured) return escapeText(text);
  if (language !== 'json' || serialized !== undefined || typeof value === 'string') {
    return highlight(text, language).replace(
      /<span class="token (?:punctuation|operator|property)">([^<]*)<\/span>/g,
      '$1',
    );
  }
  // JSON that Gatefold wrote needs no grammar, and a large reference has megabytes of it.
  return text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(jsonToken, (token) =>
      token.endsWith(':')
        ? token
        : `<span class="token ${tokenClasses[token[0] as string] ?? 'number'}">${token}</span>`,
    );
}

function htmlOf(spec: ApiSpec, example: MediaExample, { schema }: MediaType): string {
  const { text, language, value } = example;
  const html = colour(example);
  const marks = schema && language === 'json' && spec.contents().hasDatasets && text === stringifyJson(value, 2);
  return marks ? markExample(html, value as Value, spec.definitions.merge(schema)) : html;
}

/** Past this many fields, a made-up example only repeats them at length. */
const sampledFields = 80;

const isVast = perObject((root: MergedSchema): boolean => countRows(root, sampledFields) >= sampledFields);

function hasOwnExample(spec: ApiSpec, { schema = {}, example, examples }: MediaType): boolean {
  return example !== undefined || examples !== undefined || statedExamples(spec.definitions.merge(schema)).length > 0;
}

/** Whether a body's only example would be a long one made from its schema. */
export function hasVastSample(spec: ApiSpec, media: MediaType): boolean {
  return media.schema !== undefined && !hasOwnExample(spec, media) && isVast(spec.definitions.merge(media.schema));
}

const known = perPart((_spec: ApiSpec, _media: MediaType) => new Map<string, MediaExample[]>());

/** An empty object made up for a schema with no fields would claim that the body is empty. */
function shownExamples(spec: ApiSpec, type: string, media: MediaType, direction: Direction): MediaExample[] {
  return remember(known(spec, media), `${direction} ${type}`, () =>
    examplesOf(spec.document, type, media, direction).filter(({ text }) => text !== '{}' || hasOwnExample(spec, media)),
  );
}

/** How many examples the author of a body named. */
export function countExamples(content: Content): number {
  return Object.values(content).reduce((sum, media) => sum + Math.max(Object.keys(media.examples ?? {}).length, 1), 0);
}

/** The examples of a body, in each of its media types. They are made only when a page or a twin is written. */
export function examplesIn(spec: ApiSpec, content: Content, direction: Direction): Passage<ExampleView[]> {
  const types = entriesOf(content);
  if (types.length === 0) return noExamples;
  const list = (chosen: [string, MediaType][]) =>
    chosen.flatMap(([type, media]) =>
      shownExamples(spec, type, media, direction).map((example) => {
        const name = example.summary ?? example.name;
        return {
          example,
          media,
          label: types.length > 1 ? [name, type].filter(Boolean).join(' · ') : (name ?? ''),
          description: optionalPassage(spec, example.description),
          external: example.externalUrl === undefined ? undefined : linkTo(spec, example.externalUrl),
        };
      }),
    );
  const written = types.flatMap(([, media]) =>
    Object.values(media.examples ?? {}).map((example) => resolveRef<Example>(spec.document, example)),
  );
  const references = written.flatMap(({ description, externalValue }) => [
    ...(optionalPassage(spec, description)?.references ?? []),
    ...(externalValue ? (linkTo(spec, externalValue).url?.references ?? []) : []),
  ]);
  return new Passage<ExampleView[]>(
    (setting) =>
      list(types).map(({ example, media, label, description, external }) => ({
        label,
        description: description?.settle(setting),
        html: htmlOf(spec, example, media),
        external: external && { label: external.label, url: external.url?.settle(setting) },
      })),
    (setting) =>
      paragraphs(
        list(types.filter(([, media]) => !hasVastSample(spec, media))).flatMap(
          ({ example, label, description, external }) => [
            label ? `Example: ${inline(label)}` : 'Example:',
            description?.markdown(setting),
            example.text ? fenced(example.text, example.language) : external && inline(external.label),
          ],
        ),
      ),
    () => written.flatMap(({ summary }) => summary ?? []).join(' '),
    references,
  );
}

export const noExamples = new Passage<ExampleView[]>(
  () => [],
  () => '',
);
