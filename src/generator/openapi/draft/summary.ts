import { lazy, perPart } from '../../../shared/memo.ts';
import {
  annotation,
  choicesOf,
  type Definition,
  descriptionsOf,
  factsOf,
  labelOf,
  layersOf,
  type MergedSchema,
  rowsOf,
  showValue,
  statedExamples,
} from '../../../shared/schema/index.ts';
import type { ApiLink, Fact, Flag, SchemaSummary } from '../../../theme/model.ts';
import { withFragment } from '../../urls.ts';
import { addressOf, schemaPrefix } from '../addresses.ts';
import type { ApiSpec } from '../spec.ts';
import { badgesOf, extensionFacts } from './extensions.ts';
import { type Draft, Later } from './later.ts';
import { docsLink, optionalPassage, passageOf } from './passage.ts';

const flags: Flag[] = ['deprecated', 'readOnly', 'writeOnly'];

/** A link to a named schema, or to the field at `path` in it. */
export function definitionLink(spec: ApiSpec, definition: Definition, path = ''): Draft<ApiLink> {
  const address = lazy(() => {
    const item = spec.settings.route === undefined ? undefined : spec.contents().schemas.get(definition);
    return item && addressOf(spec, item, path ? schemaPrefix(spec, item) + path : undefined);
  });
  const url = new Later(({ local, url }) => {
    const id = local?.get(definition);
    if (id !== undefined) return withFragment('', path ? `${id}/${path}` : id);
    const found = address();
    return found && url(found);
  });
  return { label: definition.name, url };
}

function exampleFacts(layers: MergedSchema[]): Fact[] {
  // The example of something with fields is in the sample beside them.
  if (rowsOf(layers[0] as MergedSchema).some((group) => group.kind === 'fields')) return [];
  const layer = layers.find((each) => statedExamples(each).length > 0);
  const values = layer ? [...new Set(statedExamples(layer).map((value) => showValue(value, layer)))] : [];
  return values.length > 0 ? [{ label: 'example', values }] : [];
}

/** A named list of more values than this is not repeated at each field that uses it. */
const longList = 40;
const longListStart = 8;

/** The named schema whose own section lists a shape's values. */
function choicesHome(spec: ApiSpec, { alias, parts }: MergedSchema): Definition | undefined {
  const isNarrowed = parts.some((part) => part.own && part.schema.enum);
  return alias?.component && !isNarrowed && spec.settings.route !== undefined ? alias : undefined;
}

function summarise(spec: ApiSpec, shape: MergedSchema): Draft<SchemaSummary> {
  const layers = layersOf(shape);
  const last = layers.at(-1) as MergedSchema;
  const facts: Fact[] = layers.flatMap((layer, depth) =>
    factsOf(layer).map((fact) => (depth ? { ...fact, each: true } : fact)),
  );
  const listing = layers.findLast((layer) => choicesOf(layer));
  let choices = listing && choicesOf(listing);
  if (choices?.length === 1 && choices[0] && !choices[0].description) {
    facts.unshift({ label: 'const', values: [showValue(choices[0].value, listing)], each: listing !== shape });
    choices = undefined;
  } else facts.push(...exampleFacts(layers));
  const home = listing && choices && choices.length > longList ? choicesHome(spec, listing) : undefined;
  const allChoices = home && { ...definitionLink(spec, home), count: choices?.length ?? 0 };
  if (home) choices = choices?.slice(0, longListStart);
  const schemas = shape.parts.map((part) => part.schema);
  facts.push(...extensionFacts(spec, schemas));
  // Named items are described where their name leads, unless the list says nothing.
  const described = annotation(shape, 'description') && last.alias && rowsOf(last).length > 0 ? [shape] : layers;
  const texts = new Set(described.flatMap(descriptionsOf));
  const title = shape.parts.findLast((part) => part.schema.title && (part.own || shape.alias))?.schema.title;
  return {
    type: labelOf(shape).map((part) => (typeof part === 'string' ? part : definitionLink(spec, part))),
    title: title === shape.alias?.name ? undefined : title,
    flags: flags.filter((flag) => annotation(shape, flag) === true),
    badges: badgesOf(annotation(shape, 'x-badges')),
    facts,
    descriptions: [...texts].map((text) => passageOf(spec, text)),
    choices: choices?.map(({ value, description }) => ({
      value: showValue(value, listing),
      description: optionalPassage(spec, description),
    })),
    allChoices,
    docs: docsLink(spec, annotation(shape, 'externalDocs')),
  };
}

export const summaryOf = perPart(summarise);

export function withFacts(summary: Draft<SchemaSummary>, facts: Fact[]): Draft<SchemaSummary> {
  return facts.length === 0 ? summary : { ...summary, facts: [...facts, ...summary.facts] };
}
