import type { OpenApiDocument } from '../../shared/openapi.ts';
import { schemasOf } from '../../shared/openapi.ts';
import { type Definition, datasetsOfField, type MergedSchema, walkFields } from '../../shared/schema/index.ts';
import { reachFinder } from '../openapi/read/usage.ts';
import { withSunset } from './finding.ts';
import type { OperationContext } from './messages.ts';
import { lifetimeOf } from './schema/members.ts';

/** The named schemas that no operation leads to, without those that are only parts of the others. */
function feedsOf(document: OpenApiDocument): Definition[] {
  const components = schemasOf(document).components();
  const reach = reachFinder(document);
  const used = reach([document.paths, document.webhooks]);
  const unused = components.filter(({ pointer }) => !used.has(pointer));
  const inner = reach(unused.map(({ schema }) => schema));
  const tops = unused.filter(({ pointer }) => !inner.has(pointer));
  const covered = reach([tops.map(({ pointer }) => pointer)]);
  // What is left holds itself, as a tree does.
  const cyclic = unused.filter(({ pointer }) => !covered.has(pointer));
  return [...new Set([...tops, ...cyclic, ...components.filter(({ schema }) => schema['x-feed-of'])])];
}

export function datasetsIn(merged: MergedSchema): string[] {
  return [...(datasetsOfField(merged) ?? []), ...walkFields(merged).flatMap((field) => field.datasets)];
}

/** A client reads a feed's records, as it does a response. */
export function compareFeeds({ documents, today, trace, report }: OperationContext, hasDatasets: boolean): void {
  const [old, now] = [schemasOf(documents[0]), schemasOf(documents[1])];
  const datasetsOf = (merged: MergedSchema): string[] => (hasDatasets ? datasetsIn(merged) : []);
  for (const { name, schema, pointer } of feedsOf(documents[0])) {
    const [subject, after] = [{ part: 'schema', name } as const, now.component(name)];
    if (after) {
      trace([schema, after.schema], 'response', subject, report);
      continue;
    }
    const merged = old.merge({ $ref: pointer });
    const datasets = datasetsOf(merged);
    // With no mark of a feed, it may be a schema that nothing ever used.
    const level = datasets[0] || schema['x-feed-of'] ? 'breaking' : 'caution';
    const finding = withSunset({ kind: 'removed', level, gone: true }, lifetimeOf(merged), today);
    report({ ...finding, at: [documents[1].components?.schemas], was: [schema] }, subject, datasets);
  }
  if (now.components().every(({ name }) => old.component(name))) return;
  for (const { name, schema } of feedsOf(documents[1]).filter((one) => !old.component(one.name))) {
    report({ kind: 'added', level: 'safe', at: [schema] }, { part: 'schema', name }, datasetsOf(now.merge(schema)));
  }
}
