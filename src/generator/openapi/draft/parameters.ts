import { perPart } from '../../../shared/memo.ts';
import type { ParameterExtensions } from '../../../shared/openapi/extensions.ts';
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
import type { Fact, SchemaSummary } from '../../../theme/model.ts';
import { segmentOf, uniqueIn } from '../anchors.ts';
import type { ApiSpec } from '../spec.ts';
import { inline } from '../twin/text.ts';
import { badgesOf, extensionFacts } from './extensions.ts';
import type { Draft } from './later.ts';
import { optionalPassage, passageOf } from './passage.ts';
import { summaryOf } from './summary.ts';
import { growTree, type Root, type TreeOptions } from './tree.ts';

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

function exampleFacts(spec: ApiSpec, holder: Pick<Header, 'example' | 'examples'>, shape: MergedSchema): Fact[] {
  const named = entriesOf(holder.examples).flatMap(([name, listed]): Fact[] => {
    const { summary, value, dataValue, serializedValue, externalValue } = resolveRef<Example>(spec.document, listed);
    const given = [value, dataValue, serializedValue, externalValue].find((each) => each !== undefined);
    return given === undefined
      ? []
      : [{ label: 'example', subject: summary ?? name, values: [showValue(given, shape)] }];
  });
  return holder.example === undefined
    ? named
    : [{ label: 'example', values: [showValue(holder.example, shape)] }, ...named];
}

/** Markdown for each named example that has a description. */
function exampleNotes(spec: ApiSpec, { examples }: Header): string[] {
  return entriesOf(examples).flatMap(([name, listed]) => {
    const { summary = name, description } = resolveRef<Example>(spec.document, listed);
    return description ? `*${inline(summary).trim()}*: ${description}` : [];
  });
}

const anything: Schema = {};

/** A parameter that many operations share is described once. */
const describe = perPart(
  (spec: ApiSpec, parameter: Described): { shape: MergedSchema; summary: Draft<SchemaSummary> } => {
    const [type, media] = entriesOf(parameter.content)[0] ?? [];
    const schema = parameter.schema ?? media?.schema ?? anything;
    const datasets = parameter['x-dataset'];
    const shape = spec.definitions.mergeAll([
      datasets === undefined ? schema : { allOf: [schema], 'x-dataset': datasets },
    ]);
    const base = summaryOf(spec, shape);
    const examples = [parameter, media ?? {}].flatMap((holder) => exampleFacts(spec, holder, shape));
    const missing = Array.isArray(parameter['x-not-found']) ? parameter['x-not-found'].map(textOfValue) : [];
    const facts: Fact[] = [
      ...base.facts.filter((fact) => fact.label !== 'example' || examples.length === 0),
      ...styleFacts(parameter),
      ...(type ? [{ label: 'contentType' as const, values: [type] }] : []),
      ...examples,
      ...(missing.length > 0 ? [{ label: 'notFound' as const, values: missing }] : []),
      ...extensionFacts(spec, [parameter]),
    ];
    const description = optionalPassage(spec, parameter.description);
    const notes = exampleNotes(spec, parameter).map((note) => passageOf(spec, note));
    const summary = {
      ...base,
      facts,
      flags: [...new Set([...(parameter.deprecated ? ['deprecated' as const] : []), ...base.flags])],
      badges: [...badgesOf(parameter['x-badges']), ...base.badges],
      descriptions: [...new Set([...(description ? [description] : []), ...base.descriptions, ...notes])],
    };
    return { shape, summary };
  },
);

/** Parameters or headers, as the rows of a tree. */
export function parameterTree(spec: ApiSpec, parameters: [string, Described][], options: TreeOptions): Root {
  const taken = new Set<string>();
  const summaries = new Map<Member, Draft<SchemaSummary>>();
  for (const [name, parameter] of parameters) {
    const { shape, summary } = describe(spec, parameter);
    const segment = uniqueIn(taken, segmentOf(name));
    summaries.set({ role: 'field', name, segment, schema: shape, required: parameter.required }, summary);
  }
  const groups = [{ kind: 'fields' as const, members: [...summaries.keys()] }];
  return growTree(spec, { groups }, { ...options, hide: [] }, (member, summary) => summaries.get(member) ?? summary);
}
