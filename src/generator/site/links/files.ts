import { posix } from 'node:path';
import { translationRoot } from '../../load/scan.ts';
import { afterMove } from '../../sources/folder.ts';
import type { Edition } from '../editions.ts';

function rebase(file: string, from: string, to: string): string {
  return file.startsWith(from) ? to + file.slice(from.length) : file;
}

/** The folder that a link in `file` starts from. A translation's is its original's, so a partial one breaks nothing. */
function folderOf(file: string, { version, locale }: Edition): string {
  return posix.dirname(rebase(file, translationRoot(version, locale), version.content));
}

/** A snapshot's guide may still point out of its folder, as it did before it was frozen. */
function unfrozen(path: string, file: string, edition: Edition): string {
  const today = edition.sources.versions[0]?.content ?? '';
  return posix.join(rebase(`${folderOf(file, edition)}/`, edition.version.content, today), path);
}

function fromSite(path: string): string[] {
  const file = posix.join('.', path);
  return [file, afterMove(file)];
}

/** The files that a link to a guide may mean, the likeliest first. */
export function guideCandidates(path: string, file: string, edition: Edition): string[] {
  const { version, sources } = edition;
  const today = sources.versions[0]?.content ?? '';
  const inSite = (sitePath: string): string[] =>
    fromSite(sitePath).map((candidate) => rebase(candidate, today, version.content));
  if (path.startsWith('@site/')) return inSite(path.slice('@site/'.length));
  const beside = posix.join(folderOf(file, edition), path);
  if (/^\.\.?\//.test(path)) return [beside, ...inSite(unfrozen(path, file, edition))];
  const rooted = [posix.join('.', version.content, path), ...inSite(path)];
  return path.startsWith('/') ? rooted : [beside, ...rooted];
}

/** The files that an image or a download may mean, the first that exists winning. The last is the one to report. */
export function assetCandidates(path: string, file: string, edition: Edition): string[] {
  const { version, locale, sources } = edition;
  if (path.startsWith('@site/')) return fromSite(path.slice('@site/'.length));
  if (path.startsWith('/'))
    return [rebase(path, sources.config.baseUrl, '/'), path].map((rooted) =>
      posix.join('static', posix.normalize(rooted)),
    );
  const beside = posix.join(folderOf(file, edition), path);
  return [
    rebase(beside, version.content, translationRoot(version, locale)),
    posix.join(posix.dirname(file), path),
    beside,
    ...fromSite(unfrozen(path, file, edition)),
    beside,
  ];
}
