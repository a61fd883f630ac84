// Follows two schemas down together. Each pair is compared once, however many operations reach it.
import type { Subject } from '../../../shared/changes.ts';
import { perObject, remember } from '../../../shared/memo.ts';
import { type Schema, schemasOf } from '../../../shared/openapi.ts';
import { type Direction, datasetsOfField, type MergedSchema, type SchemaModel } from '../../../shared/schema/index.ts';
import { type Finding, without } from '../finding.ts';
import { compareSchemas, type Pair } from './compare.ts';
import { formsOf } from './forms.ts';
import type { Both, Edge, PairContext, Step } from './pair.ts';
import { unchangedTest } from './unchanged.ts';

export type Report = (finding: Finding, subject: Subject, datasets: string[]) => void;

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

function below(outer: Subject, { name, owner }: Step): Subject {
  const subject: Subject = owner === undefined ? outer : { part: 'schema', name: owner };
  if (name === undefined) return subject;
  return {
    ...subject,
    field: subject.field && !/^\[\d*\]$/.test(name) ? `${subject.field}.${name}` : (subject.field ?? '') + name,
  };
}

const isSame = (a: string[], b: string[]): boolean => a.length === b.length && without(a, b).length === 0;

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
  /** The conditions that are being looked into, since one may hold itself. */
  const judging = new Set<Pair>();

  return ([old, now], direction, top, tell) => {
    /** Gives whether it found something breaking. `seen` holds the same for the pairs that were visited. */
    function visit(
      edge: Edge,
      outer: Subject,
      inherited: Both<string[]>,
      report: Report,
      seen: Map<Pair | string, boolean>,
    ): boolean {
      const datasets: Both<string[]> = [edge.datasets?.[0] ?? inherited[0], edge.datasets?.[1] ?? inherited[1]];
      const [from, to] = datasets;
      const here: Pick<Finding, 'at' | 'was'> = { at: [edge.schemas[1].at(-1)], was: [edge.schemas[0].at(-1)] };
      let breaks = false;
      // A field that moves with its parent is not listed again.
      if (edge.datasets && !isSame(from, to) && !(isSame(from, inherited[0]) && isSame(to, inherited[1]))) {
        const loses = to.length > 0 && (from.length === 0 || without(from, to).length > 0);
        report(
          { kind: 'moved', from, to, level: loses ? 'breaking' : 'safe', ...here },
          below(outer, edge),
          from[0] ? [...from, ...to] : [],
        );
      }
      if (!targets.has(edge)) targets.set(edge, pairOf(edge.schemas, direction));
      const pair = targets.get(edge);
      if (!pair) return false;
      const subject = below(outer, edge);
      const key = context.hasDatasets ? `${idOf(pair)} ${from} ${to}` : pair;
      if (edge.opaque) {
        if (judging.has(pair)) return false;
        judging.add(pair);
        const note: Report = () =>
          report({ kind: 'undecided', keyword: edge.opaque, level: 'caution', ...here }, subject, [...from, ...to]);
        visit({ schemas: edge.schemas }, subject, datasets, note, new Map());
        judging.delete(pair);
        return false;
      }
      if (seen.has(key)) return seen.get(key) as boolean;
      seen.set(key, false);
      const tellOf = (finding: Pair['findings'][number]): void => {
        const own = [finding.datasets?.[0] ?? from, finding.datasets?.[1] ?? to].flat();
        const at = finding.at?.[0] ? finding.at : here.at;
        report({ ...finding, at }, below(subject, finding), own[0] ? [...own, ...(finding.inner ?? [])] : []);
        breaks ||= finding.level === 'breaking';
      };
      pair.findings.forEach(tellOf);
      for (const inner of pair.edges) breaks = visit(inner, subject, datasets, report, seen) || breaks;
      const refusal = breaks ? undefined : pair.refusal();
      if (refusal) tellOf(refusal);
      seen.set(key, breaks);
      return breaks;
    }

    const schemas: Both<Schema[]> = [old ? [old] : [], now ? [now] : []];
    const [from, to] = context.hasDatasets ? schemas.map((some, side) => datasetsOfField(merge(some, side))) : [];
    const alias = from && to ? merge(schemas[1], 1).alias : undefined;
    const isOwn = alias?.component && !now?.['x-dataset'];
    // A mark that only passes between a schema and its fields moves nothing, so the fields are left to speak.
    const edge: Edge = {
      schemas,
      datasets: from && to ? [from, to] : undefined,
      owner: isOwn && alias.name === merge(schemas[0], 0).alias?.name ? alias.name : undefined,
    };
    visit(edge, top, [[], []], tell, new Map());
  };
}
