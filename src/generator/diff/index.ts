// Compares two specs by what they mean to a client.
import { type Change, graver, levels, type Subject } from '../../shared/changes.ts';
import { lazy, remember } from '../../shared/memo.ts';
import { listOperations, type OpenApiDocument, type OperationEntry } from '../../shared/openapi.ts';
import { datasetsOf } from '../../shared/schema/index.ts';
import type { Location } from '../diagnostics.ts';
import { successSchemas } from '../openapi/tables/operations.ts';
import { compareFeeds, datasetsIn } from './feeds.ts';
import type { Finding, Report, Spot } from './finding.ts';
import { labelOf, operationKey } from './labels.ts';
import { mapBoth, zip } from './messages.ts';
import { compareOperation } from './operations.ts';
import { hasKey, pathsTo } from './paths.ts';
import type { Both } from './schema/pair.ts';
import { createTrace } from './schema/trace.ts';

export interface Side {
  document: OpenApiDocument;
  /** Without it on the old side, something that is gone has the place in the new spec where it would be. */
  locate?(path: string[]): Location;
}

export const emptySide: Side = { document: { openapi: '3.1.0', info: { title: '', version: '' } } };

export type LocatedChange = Change & Partial<Location>;

interface Gathered {
  finding: Finding;
  subject: Subject;
  operations: Set<string>;
  datasets: Set<string>;
  /** Whether it also reaches something that is in no dataset. */
  general: boolean;
  /** Where to point when the finding's own place is not in the document. */
  fallback: Both<Spot>;
}

const longestExample = 140;

/** Two paths may differ only in the names of their parameters, and are then told apart by those. */
function keyedOperations(documents: Both<OpenApiDocument>): Both<[string, OperationEntry][]> {
  const lists = mapBoth(documents, listOperations);
  const keyOf = (entry: OperationEntry): string => `${entry.kind} ${operationKey(labelOf(entry))}`;
  const twins = new Set<string>();
  for (const list of lists) {
    const seen = new Set<string>();
    for (const key of list.map(keyOf)) (seen.has(key) ? twins : seen).add(key);
  }
  return mapBoth(lists, (list) =>
    list.map((entry) => [twins.has(keyOf(entry)) ? labelOf(entry) : keyOf(entry), entry]),
  );
}

const isSameField = (a: Subject, b: Subject): boolean =>
  a.part === 'schema' && b.part === 'schema' && a.name === b.name && a.field === b.field;

function gather(documents: Both<OpenApiDocument>, today: string): Gathered[] {
  const hasDatasets = documents.some((document) => hasKey(document, 'x-dataset'));
  const trace = createTrace({ documents, today, hasDatasets });
  const all = new Map<string, Gathered>();
  const ids = new Map<unknown, number>();
  // A named schema's finding comes again for each operation that reaches it.
  const latest = new Map<Finding, Gathered>();
  const reporter = (entries: Both<OperationEntry | undefined>): Report => {
    const entry = entries[1] ?? entries[0];
    const fallback: Both<Spot> = [
      [entries[0]?.operation],
      entries[1] ? [entries[1].operation] : [documents[1].paths?.[entry?.path ?? ''] ?? documents[1].paths],
    ];
    /** A change to an operation concerns those who get anything from it. */
    const given = lazy(() =>
      entries.flatMap((one, side) => {
        if (!one || !hasDatasets) return [];
        return datasetsOf(one.operation as object) ?? successSchemas(documents[side as 0 | 1], one).flatMap(datasetsIn);
      }),
    );
    const label = entry && labelOf(entry);
    const entryFor = (finding: Finding, subject: Subject): Gathered => {
      const { kind, keyword, from, to, at, was, gone } = finding;
      const isNamed = /^(schema|server|scheme)$/.test(subject.part);
      // What several operations share is one object of the document.
      const place = isNamed ? '' : remember(ids, (gone ? was?.[0] : at?.[0]) ?? entry, () => ids.size);
      const key = JSON.stringify([subject, place, kind === 'addedRequired' ? 'added' : kind, keyword, from, to]);
      return remember(
        all,
        key,
        (): Gathered => ({ finding, subject, fallback, operations: new Set(), datasets: new Set(), general: false }),
      );
    };
    return (finding, subject, own) => {
      const last = latest.get(finding);
      const known = last && isSameField(last.subject, subject) ? last : entryFor(finding, subject);
      if (known !== last) latest.set(finding, known);
      if (graver(known.finding.level, finding.level) !== known.finding.level) known.finding = finding;
      if (label) known.operations.add(label);
      const datasets = own.length > 0 || finding.kind === 'moved' ? own : given();
      known.general ||= datasets.length === 0;
      for (const dataset of datasets) known.datasets.add(dataset);
    };
  };
  for (const [, ...entries] of zip(keyedOperations(documents))) {
    const sent = (entries[1] ?? entries[0])?.kind === 'path' ? 'request' : 'response';
    compareOperation(entries, sent, { documents, today, trace, report: reporter(entries) });
  }
  compareFeeds({ documents, today, trace, report: reporter([undefined, undefined]) }, hasDatasets);
  return [...all.values()];
}

export const byLevel = (a: Change, b: Change): number => levels.indexOf(a.level) - levels.indexOf(b.level);

/** The changes from one spec to another, the gravest first. `today`, as YYYY-MM-DD, is what a sunset is held against. */
export function diffSpecs(old: Side, now: Side, today: string): LocatedChange[] {
  const sides: Both<Side> = [old, now];
  const found = gather([old.document, now.document], today).map((one) => {
    const side: 0 | 1 = one.finding.gone && old.locate ? 0 : 1;
    return { ...one, side, spots: [side ? one.finding.at : one.finding.was, one.fallback[side]] };
  });
  const paths = mapBoth(sides, ({ document, locate }, side) =>
    pathsTo(
      document,
      new Set(found.flatMap((one) => (locate && one.side === side ? one.spots.map((spot) => spot?.[0]) : []))),
    ),
  );
  const changes = found.map(({ finding, subject, operations, datasets, general, side, spots }): LocatedChange => {
    const { level, kind, keyword, from, to, example, sunset } = finding;
    const [node, key] = spots.find((spot) => paths[side].has(spot?.[0])) ?? [];
    return {
      level,
      kind,
      ...subject,
      ...{ keyword, from, to, sunset },
      example: example && example.length <= longestExample ? example : undefined,
      operations: [...operations],
      datasets: general ? [] : [...datasets].sort(),
      ...sides[side].locate?.([...(paths[side].get(node) ?? []), ...(key ? [key] : [])]),
    };
  });
  return changes.sort(byLevel);
}
