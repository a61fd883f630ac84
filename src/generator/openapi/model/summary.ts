import { releaseKey } from '../../../shared/openapi/extensions.ts';
import {
  annotation,
  choicesOf,
  type Definition,
  descriptionsOf,
  factsOf,
  labelOf,
  layersOf,
  type MergedSchema,
  ownPart,
  rowsOf,
  showValue,
  statedExamples,
} from '../../../shared/schema/index.ts';
import type { Fact, Flag, SchemaSummary } from '../../../theme/model.ts';
import { type ApiSpec, cached } from '../spec.ts';
import { describe, descriptionOf, docsLink } from './description.ts';
import { badgesOf, extensionFacts } from './extensions.ts';
import { lifetimeBadges } from './lifetime.ts';
import type { Model, SchemaLink } from './types.ts';

export type Summary = Model<SchemaSummary>;

const flags: Flag[] = ['deprecated', 'readOnly', 'writeOnly'];

export function schemaLink({ name, pointer }: Definition, path = '', names = ''): { label: string; url: SchemaLink } {
  return { label: name, url: { $: 'schema', pointer, path, names } };
}

function exampleFacts(layers: MergedSchema[]): Fact[] {
  const layer = layers.find((each) => statedExamples(each).length > 0);
  // The first example of something with fields is in the sample beside them.
  const first = rowsOf(layers[0] as MergedSchema).some((group) => group.kind === 'fields') ? 1 : 0;
  const values = layer
    ? [
        ...new Set(
          statedExamples(layer)
            .slice(first)
            .map((value) => showValue(value, layer)),
        ),
      ]
    : [];
  return values.length > 0 ? [{ label: 'example', values }] : [];
}

/** A named list of more values than this is not repeated at each field that uses it. */
const longList = 40;
const longListStart = 8;

/** The named schema whose own section lists a schema's values. */
function choicesHome(spec: ApiSpec, { alias, parts }: MergedSchema): Definition | undefined {
  const isNarrowed = parts.some((part) => part.own && part.schema.enum);
  return alias?.component && !isNarrowed && spec.settings.route !== undefined ? alias : undefined;
}

export const summaryOf = cached((spec, schema: MergedSchema): Summary => {
  const layers = layersOf(schema);
  const last = layers.at(-1) as MergedSchema;
  const facts: Fact[] = layers.flatMap((layer, depth) =>
    factsOf(layer).map((fact) => (depth ? { ...fact, each: true } : fact)),
  );
  const listing = layers.findLast((layer) => choicesOf(layer));
  let choices = listing && choicesOf(listing);
  if (choices?.length === 1 && choices[0] && !choices[0].description && !choices[0].deprecated) {
    facts.unshift({ label: 'const', values: [showValue(choices[0].value, listing)], each: listing !== schema });
    choices = undefined;
  } else facts.push(...exampleFacts(layers));
  const home = listing && choices && choices.length > longList ? choicesHome(spec, listing) : undefined;
  const allChoices = home && { ...schemaLink(home), count: choices?.length ?? 0 };
  if (home) choices = choices?.slice(0, longListStart);
  const parts = schema.parts.map((part) => part.schema);
  // Named items are described where their name leads, unless the list says nothing.
  const described = annotation(schema, 'description') && last.alias && rowsOf(last).length > 0 ? [schema] : layers;
  const title = schema.parts.findLast((part) => part.schema.title && (part.own || schema.alias))?.schema.title;
  return {
    type: labelOf(schema).map((part) => (typeof part === 'string' ? part : schemaLink(part))),
    title: title === schema.alias?.name ? undefined : title,
    flags: flags.filter((flag) => annotation(schema, flag) === true),
    badges: [
      ...badgesOf(annotation(schema, 'x-badges')),
      ...lifetimeBadges(annotation(schema, 'x-sunset'), annotation(ownPart(schema), releaseKey)),
    ],
    facts: [...facts, ...extensionFacts(spec, parts)],
    descriptions: [...new Set(described.flatMap(descriptionsOf))].map((text) => describe(spec, text)),
    choices: choices?.map(({ value, description, deprecated }) => ({
      value: showValue(value, listing),
      description: descriptionOf(spec, description),
      deprecated,
    })),
    allChoices,
    docs: docsLink(spec, annotation(schema, 'externalDocs')),
  };
});

export function withFacts(summary: Summary, facts: Fact[]): Summary {
  return facts.length === 0 ? summary : { ...summary, facts: [...facts, ...summary.facts] };
}
