import type { ParameterExtensions } from '../../../shared/openapi/extensions.ts';
import { releaseKey } from '../../../shared/openapi/extensions.ts';
import {
  type Example,
  entriesOf,
  type Header,
  type Parameter,
  resolveRef,
  type Schema,
  textOfValue,
} from '../../../shared/openapi.ts';
import { type Member, type MergedSchema, showValue } from '../../../shared/schema/index.ts';
import type { Fact } from '../../../theme/model.ts';
import { literal } from '../../markdown/write.ts';
import { segmentOf, uniqueIn } from '../anchors.ts';
import { type ApiSpec, cached } from '../spec.ts';
import { describe, descriptionOf } from './description.ts';
import { badgesOf, extensionFacts } from './extensions.ts';
import { lifetimeBadges } from './lifetime.ts';
import { type Summary, summaryOf } from './summary.ts';
import { growTree, type TreeOptions } from './tree.ts';
import type { Tree } from './types.ts';

type Described = Header &
  Partial<Pick<Parameter, 'allowEmptyValue' | 'allowReserved' | 'x-badges'>> &
  ParameterExtensions;

/** How a value is written on the wire, where its author says. */
export function styleFacts({ style, explode, allowEmptyValue, allowReserved }: Described): Fact[] {
  const facts: Fact[] = [];
  if (style !== undefined) facts.push({ label: 'style', values: [style] });
  if (explode !== undefined) facts.push({ label: 'explode', values: [`${explode}`] });
  if (allowEmptyValue) facts.push({ label: 'allowEmptyValue', values: [] });
  if (allowReserved) facts.push({ label: 'allowReserved', values: [] });
  return facts;
}

function exampleFacts(spec: ApiSpec, holder: Pick<Header, 'example' | 'examples'>, merged: MergedSchema): Fact[] {
  const named = entriesOf(holder.examples).flatMap(([name, listed]): Fact[] => {
    const { summary, value, dataValue, serializedValue, externalValue } = resolveRef<Example>(spec.document, listed);
    const given = [value, dataValue, serializedValue, externalValue].find((each) => each !== undefined);
    return given === undefined
      ? []
      : [{ label: 'example', subject: summary ?? name, values: [showValue(given, merged)] }];
  });
  return holder.example === undefined
    ? named
    : [{ label: 'example', values: [showValue(holder.example, merged)] }, ...named];
}

/** Markdown for each named example that has a description. */
function exampleNotes(spec: ApiSpec, { examples }: Header): string[] {
  return entriesOf(examples).flatMap(([name, listed]) => {
    const { summary = name, description } = resolveRef<Example>(spec.document, listed);
    return description ? `*${literal(summary).trim()}*: ${description}` : [];
  });
}

const anything: Schema = {};

/** A parameter that many operations share is described once. */
const describeParameter = cached((spec, parameter: Described): { merged: MergedSchema; summary: Summary } => {
  const [type, media] = entriesOf(parameter.content)[0] ?? [];
  const schema = parameter.schema ?? media?.schema ?? anything;
  const datasets = parameter['x-dataset'];
  const merged = spec.definitions.mergeAll([
    datasets === undefined ? schema : { allOf: [schema], 'x-dataset': datasets },
  ]);
  const base = summaryOf(spec, merged);
  const examples = [parameter, media ?? {}].flatMap((holder) => exampleFacts(spec, holder, merged));
  const missing = Array.isArray(parameter['x-not-found']) ? parameter['x-not-found'].map(textOfValue) : [];
  const facts: Fact[] = [
    ...base.facts.filter((fact) => fact.label !== 'example' || examples.length === 0),
    ...styleFacts(parameter),
    ...(type ? [{ label: 'contentType' as const, values: [type] }] : []),
    ...examples,
    ...(missing.length > 0 ? [{ label: 'notFound' as const, values: missing }] : []),
    ...extensionFacts(spec, [parameter]),
  ];
  const description = descriptionOf(spec, parameter.description);
  const notes = exampleNotes(spec, parameter).map((note) => describe(spec, note));
  const summary = {
    ...base,
    facts,
    flags: [...new Set([...(parameter.deprecated ? ['deprecated' as const] : []), ...base.flags])],
    badges: [
      ...badgesOf(parameter['x-badges']),
      ...lifetimeBadges(parameter['x-sunset'], parameter[releaseKey]),
      ...base.badges,
    ],
    descriptions: [...new Set([...(description ? [description] : []), ...base.descriptions, ...notes])],
  };
  return { merged, summary };
});

/** Parameters or headers, as the rows of a tree. */
export function parameterTree(spec: ApiSpec, parameters: [string, Described][], options: TreeOptions): Tree {
  const taken = new Set<string>();
  const summaries = new Map<Member, Summary>();
  for (const [name, parameter] of parameters) {
    const { merged, summary } = describeParameter(spec, parameter);
    const segment = uniqueIn(taken, segmentOf(name));
    summaries.set({ role: 'field', name, segment, schema: merged, required: parameter.required }, summary);
  }
  const groups = [{ kind: 'fields' as const, members: [...summaries.keys()] }];
  return growTree(spec, { groups }, { ...options, hide: [] }, (member, summary) => summaries.get(member) ?? summary);
}
