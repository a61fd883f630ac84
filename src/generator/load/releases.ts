import type { Diagnostic } from '../diagnostics.ts';
import type { Viewer } from '../gate/marks.ts';
import { fingerprintOf } from '../hash.ts';
import { type Release, readReleases } from '../releases/read.ts';
import { createWithholder } from '../releases/withheld.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { VersionFiles } from './scan.ts';
import type { ReadSpecs } from './specs.ts';

export interface Releases {
  /** The newest first. */
  releases: Release[];
  key: string;
  diagnostics: Diagnostic[];
}

/** Today's releases, or those that a snapshot froze. */
export function loadReleases(folder: SiteFolder, version: VersionFiles, viewer: Viewer, specs: ReadSpecs): Releases {
  const read = readReleases(folder, viewer, version.prefix);
  const withhold = createWithholder(
    new Map(Object.entries(version.specs).map(([id, { file }]) => [id, specs.get(file)?.head.withheld])),
  );
  const releases = read.releases.map((release) => ({ ...release, changes: release.changes.flatMap(withhold) }));
  return { ...read, releases, key: fingerprintOf(releases) };
}
