/** The `_` keeps the recorded specs from being taken for references, and from being published. */
export const releasesFolder = 'specs/_releases';

export const recordFile = (name: string): string => `${releasesFolder}/${name}/release.yaml`;

/** A release's specs keep their audience marks, so they are read through the same filter as today's. */
export const recordedSpecsFolder = (name: string): string => `${releasesFolder}/${name}/specs`;

/** A name is a folder, a heading and part of an anchor. */
export function isReleaseName(name: string): boolean {
  return /^[\p{L}\p{N}]([\p{L}\p{N}._+-]{0,62}[\p{L}\p{N}])?$/u.test(name);
}
