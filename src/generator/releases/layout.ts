import type { Viewer } from '../gate/marks.ts';

/** The `_` keeps the recorded specs from being taken for references, and from being published. */
export const releasesFolder = 'specs/_releases';

export const recordFile = (name: string): string => `${releasesFolder}/${name}/release.yaml`;

/** Where a release keeps its specs, as the viewer saw them. */
export function recordedSpecsFolder(name: string, { audiences }: Viewer): string {
  return [releasesFolder, name, ['specs', ...audiences.toSorted()].join('.')].join('/');
}

/** A name is a folder, a heading and part of an anchor. */
export function isReleaseName(name: string): boolean {
  return /^[\p{L}\p{N}]([\p{L}\p{N}._+-]{0,62}[\p{L}\p{N}])?$/u.test(name);
}
