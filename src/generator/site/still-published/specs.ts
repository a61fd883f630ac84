import type { OpenApiDocument } from '../../../shared/openapi.ts';
import type { Location } from '../../diagnostics.ts';
import { operationKey } from '../../diff/labels.ts';
import { pathsTo } from '../../diff/paths.ts';
import { fingerprintOf } from '../../hash.ts';
import { textOf } from '../../load/jobs.ts';
import type { VersionFiles } from '../../load/scan.ts';
import type { Sources } from '../../load/sources.ts';
import { documentOf, locator, type ReadSpec } from '../../openapi/read/index.ts';
import { anyField, listParts } from '../../openapi/read/parts.ts';
import type { ReadFile } from '../../sources/read.ts';
import type { StillPublished } from './finding.ts';

/** The outermost parts of a frozen spec that have one of these labels. One that operations share is listed once. */
function findParts(spec: ReadSpec, labels: string[], read: ReadFile): { label: string; at: Location }[] {
  const document = documentOf(spec) as OpenApiDocument;
  const hidden = new Set(labels.map(operationKey));
  const covered = new Set<string | undefined>();
  const found = new Map<object, string>();
  for (const { label, parent, field, node } of listParts(document)) {
    const isHidden = hidden.has(operationKey(label)) || (field !== undefined && hidden.has(anyField(field)));
    if (isHidden && !covered.has(parent) && !found.has(node)) found.set(node, label);
    if (isHidden || covered.has(parent)) covered.add(label);
  }
  const [paths, locate] = [pathsTo(document, new Set(found.keys())), locator(spec, read)];
  return [...found].map(([node, label]) => ({ label, at: locate(paths.get(node) ?? []) }));
}

export function partsStillPublished(sources: Sources, snapshot: VersionFiles): StillPublished[] {
  return Object.entries(snapshot.specs).flatMap(([id, { file }]): StillPublished[] => {
    const hiddenIn = sources.specSettings[id]?.file ?? '';
    const [frozen, today] = [file, hiddenIn].map((one) => sources.readSpecs.get(one));
    if (!frozen?.parts[0] || !today) return [];
    const { onlyFor, hiddenParts = [], withheld } = today.head;
    if (onlyFor) {
      const howToHide = `Add "x-audience": ${JSON.stringify(onlyFor)} at its root too.`;
      return [{ snapshot, id, at: { file, line: 1 }, what: 'this spec', hiddenIn, howToHide }];
    }
    if (hiddenParts.length === 0) return [];
    const parts = sources.cached(`still published ${fingerprintOf(frozen.hash, hiddenParts)}`, () =>
      findParts(JSON.parse(textOf(frozen.parts[0])), hiddenParts, sources.folder.read),
    );
    return parts.map(({ label, at }) => ({
      snapshot,
      id: `${id}: ${label}`,
      at,
      what: `"${label}"`,
      hiddenIn,
      howToHide: withheld ? 'Give it the same "x-internal" or "x-audience" here.' : 'Add "x-internal": true here too.',
      // A site with a format 1 snapshot built in this state before, and shows only the parts that its guides embed.
      onlyWarns: !snapshot.frozen && !withheld,
    }));
  });
}
