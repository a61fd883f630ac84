import type { Diagnostic } from '../diagnostics.ts';
import type { Viewer } from '../gate/marks.ts';
import { fingerprintOf } from '../hash.ts';
import { createPartDropper } from '../releases/hidden-parts.ts';
import { type Release, readReleases } from '../releases/read.ts';
import { createWithholder } from '../releases/withheld.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { Cached } from './cached.ts';
import type { VersionFiles } from './scan.ts';
import type { ReadSpecs } from './specs.ts';

export interface Releases {
  /** The newest first. */
  releases: Release[];
  key: string;
  diagnostics: Diagnostic[];
}

/** Today's releases, or those that a snapshot froze. They name nothing that its specs or today's hide. */
export function loadReleases(
  folder: SiteFolder,
  version: VersionFiles,
  today: VersionFiles,
  viewer: Viewer,
  specs: ReadSpecs,
  cached: Cached,
): Releases {
  const read = readReleases(folder, viewer, version.prefix, cached);
  let { releases } = read;
  for (const owner of new Set([version, today])) {
    const heads = Object.entries(owner.specs).map(([id, { file }]) => ({ id, ...specs.get(file)?.head }));
    const withhold = createWithholder(new Map(heads.map(({ id, withheld }) => [id, withheld])));
    const dropHidden = createPartDropper(new Map(heads.map(({ id, hiddenParts }) => [id, hiddenParts ?? []])));
    releases = releases.map((one) => ({ ...one, changes: one.changes.flatMap(withhold).flatMap(dropHidden) }));
  }
  return { ...read, releases, key: fingerprintOf(releases) };
}
