// Pairs the schemas of two documents. Each pair is compared once, however many operations reach it.
import type { Subject } from '../../../shared/changes.ts';
import { perObject, remember } from '../../../shared/memo.ts';
import { type Schema, schemasOf } from '../../../shared/openapi.ts';
import { type Direction, datasetsOfField, type MergedSchema, type SchemaModel } from '../../../shared/schema/index.ts';
import type { Report } from '../finding.ts';
import { compareSchemas, type Pair } from './compare.ts';
import { formsOf } from './forms.ts';
import { createGraph } from './graph.ts';
import type { Both, Edge, PairContext } from './pair.ts';
import { unchangedTest } from './unchanged.ts';
import { walkPairs } from './walk.ts';

export type Trace = (schemas: Both<Schema | undefined>, direction: Direction, subject: Subject, report: Report) => void;

/** The component that each schema is, or is an unnamed part of. */
const componentNames = perObject((model: SchemaModel): Map<Schema, string> => {
  const names = new Map<Schema, string>();
  const note = (schema: Schema, name: string): void => {
    names.set(schema, name);
    for (const member of [schema.allOf ?? [], schema.oneOf ?? [], schema.anyOf ?? []].flat()) note(member, name);
  };
  for (const { schema, name } of model.components()) note(schema, name);
  return names;
});

function ownerFinder([old, now]: Both<MergedSchema>): PairContext['ownerOf'] {
  const [before, after] = [componentNames(old.model), componentNames(now.model)];
  const [olds, news] = [old, now].map(
    (merged) =>
      new Set(
        formsOf(merged).flatMap(({ parts }) => parts.map(({ schema }) => componentNames(merged.model).get(schema))),
      ),
  ) as Both<Set<string | undefined>>;
  const renamed =
    old.alias && now.alias?.component && !now.model.component(old.alias.name) ? old.alias.name : undefined;
  return (was, is) => {
    const [name, other] = [was ? before.get(was) : is && after.get(is), is ? after.get(is) : was && before.get(was)];
    if (name === other && olds.has(name) && news.has(name)) return name;
    return renamed && (name === renamed || other === now.alias?.name) ? now.alias?.name : undefined;
  };
}

export function createTrace(context: Omit<PairContext, 'direction' | 'ownerOf'>): Trace {
  const models = context.documents.map(schemasOf) as Both<SchemaModel>;
  const isUnchanged = unchangedTest(...models);
  const ids = new Map<object, number>();
  const idOf = (one: object): number => remember(ids, one, () => ids.size);
  const anything: Schema = {};
  const pairs = new Map<string, Pair>();
  const merges = new Map<string, MergedSchema>();
  const merge = (schemas: Schema[], side: number): MergedSchema => {
    const model = models[side] as SchemaModel;
    if (schemas.length < 2) return model.merge(schemas[0] ?? anything);
    return remember(merges, `${schemas.map(idOf)}`, () => model.mergeAll(schemas));
  };
  const pairOf = (schemas: Both<Schema[]>, direction: Direction): Pair | null => {
    const [old, now] = schemas;
    if (old.length === now.length && old.every((one, index) => isUnchanged(one, now[index] as Schema))) return null;
    const both = schemas.map(merge) as Both<MergedSchema>;
    return remember(pairs, `${direction} ${both.map(idOf)}`, () =>
      compareSchemas(both, { ...context, direction, ownerOf: ownerFinder(both) }),
    );
  };
  const targets = new Map<Edge, Pair | null>();
  const conditions = new Map<Pair, boolean>();
  function graphFor(direction: Direction): ReturnType<typeof createGraph> {
    function differs(pair: Pair, { schemas }: Edge): boolean {
      if (!conditions.has(pair)) {
        conditions.set(pair, false);
        // In a graph of its own, since another walk is under way.
        walkPairs(graphFor(direction)({ schemas }), { part: 'schema' }, () => conditions.set(pair, true));
      }
      return conditions.get(pair) === true;
    }
    return createGraph({
      targetOf: (edge) => remember(targets, edge, () => pairOf(edge.schemas, direction)),
      differs,
      idOf,
    });
  }
  const graphs = { request: graphFor('request'), response: graphFor('response') };

  return ([old, now], direction, top, report) => {
    const schemas: Both<Schema[]> = [old ? [old] : [], now ? [now] : []];
    const root: Edge = { schemas };
    const [from, to] = context.hasDatasets ? schemas.map((some, side) => datasetsOfField(merge(some, side))) : [];
    // A mark that only passes between a schema and its fields moves nothing, so the fields are left to speak.
    if (from && to) {
      const [before, after] = schemas.map((some, side) => merge(some, side).alias);
      root.datasets = [from, to];
      if (after?.component && before?.name === after.name && !now?.['x-dataset']) root.owner = after.name;
    }
    walkPairs(graphs[direction](root), top, report);
  };
}
