import type { Diagnostic } from '../diagnostics.ts';
import type { Viewer } from '../gate/marks.ts';
import { fingerprintOf } from '../hash.ts';
import { type Release, readReleases } from '../releases/read.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { VersionFiles } from './scan.ts';

export interface Releases {
  /** The newest first. */
  releases: Release[];
  key: string;
  diagnostics: Diagnostic[];
}

/** Today's releases, or those that a snapshot froze. */
export function loadReleases(folder: SiteFolder, version: VersionFiles, viewer: Viewer): Releases {
  const read = readReleases(folder, viewer, version.prefix);
  return { ...read, key: fingerprintOf(read.releases) };
}
