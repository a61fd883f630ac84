// A site's specs are compared one by one, and the results joined: a spec that gathers others repeats their changes.
import type { Change } from '../../shared/changes.ts';
import { perObject, remember } from '../../shared/memo.ts';
import { listOperations, type OpenApiDocument } from '../../shared/openapi.ts';
import { byLevel, diffSpecs, emptySide, type LocatedChange, type Side } from './index.ts';
import { labelOf, operationKey } from './labels.ts';

export interface SpecPair {
  id: string;
  /** One of them is absent when the whole spec came or went. */
  old?: Side;
  now?: Side;
  /** Leaves out a change, or some of the operations that it reaches. */
  narrow?(change: LocatedChange): LocatedChange | undefined;
}

function namesIn(documents: OpenApiDocument[]): Set<string> {
  return new Set(
    documents.flatMap((document) => [
      ...listOperations(document).map((entry) => `${entry.servers[0]?.url} ${operationKey(labelOf(entry))}`),
      ...Object.keys(document.components?.schemas ?? {}),
    ]),
  );
}

/** The first server of each operation, by its label. Of two with one label, the first counts. */
const serversOf = perObject(
  (document: OpenApiDocument) =>
    new Map(
      listOperations(document)
        .map((entry) => [labelOf(entry), entry.servers[0]?.url] as const)
        .reverse(),
    ),
);

/** Whether it is only an operation or a schema that passed from one of the site's specs to another. */
function isMove(
  { kind, part, name = '', field }: Change,
  { old, now }: SpecPair,
  [before, after]: Set<string>[],
): boolean {
  if (field || !/^(added|removed)$/.test(kind) || !/^(operation|webhook|schema)$/.test(part)) return false;
  const [side, others] = kind === 'added' ? [now, before] : [old, after];
  if (part === 'schema') return others?.has(name) === true;
  return others?.has(`${side && serversOf(side.document).get(name)} ${operationKey(name)}`) === true;
}

/** Of a change that several specs have, the first spec's is kept. */
export function diffSite(pairs: SpecPair[], today: string): LocatedChange[] {
  const documentsOf = (side: 'old' | 'now'): OpenApiDocument[] => pairs.flatMap((pair) => pair[side]?.document ?? []);
  const names = pairs.length > 1 ? [namesIn(documentsOf('old')), namesIn(documentsOf('now'))] : undefined;
  const alike = new Map<string, LocatedChange[]>();
  for (const pair of pairs) {
    for (const found of diffSpecs(pair.old ?? emptySide, pair.now ?? emptySide, today)) {
      const change = names && isMove(found, pair, names) ? undefined : pair.narrow ? pair.narrow(found) : found;
      if (!change) continue;
      const { kind, part, name, field, keyword, from, to, file, line, operations } = change;
      const key = JSON.stringify([kind === 'addedRequired' ? 'added' : kind, part, name, field, keyword, from, to]);
      const others = remember(alike, key, (): LocatedChange[] => []);
      const twin = others.find(
        (other) =>
          !other.specs?.includes(pair.id) &&
          ((other.file === file && other.line === line) || other.operations.some((one) => operations.includes(one))),
      );
      if (!twin) others.push({ ...change, specs: [pair.id] });
      else {
        if (byLevel(change, twin) < 0) Object.assign(twin, { level: change.level, kind, example: change.example });
        twin.specs?.push(pair.id);
        twin.operations = [...new Set([...twin.operations, ...operations])];
        twin.datasets =
          twin.datasets[0] && change.datasets[0] ? [...new Set([...twin.datasets, ...change.datasets])].sort() : [];
      }
    }
  }
  return [...alike.values()].flat().sort(byLevel);
}
