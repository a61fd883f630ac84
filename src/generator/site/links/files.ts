import { posix } from 'node:path';
import { translationRoot, type VersionFiles } from '../../load/scan.ts';
import { afterMove } from '../../sources/folder.ts';
import { frozenPath, originalPath, untranslated } from '../../sources/frozen-paths.ts';
import { standaloneOriginal } from '../../sources/standalone.ts';
import { type Edition, latestOf } from '../editions.ts';

function rebase(file: string, from: string, to: string): string {
  return file.startsWith(from) ? to + file.slice(from.length) : file;
}

const isFrozen = (file: string, { name, prefix }: VersionFiles): boolean =>
  name !== undefined && file.startsWith(prefix);

/** Where a file is in the site, or was before it was frozen. */
function originOf(file: string, version: VersionFiles): string {
  return isFrozen(file, version) ? (version.specOrigins[file] ?? originalPath(version.folders, file)) : file;
}

/** What a relative path names. A translation's start from its original's folder, so a partial one breaks nothing. */
function beside(path: string, file: string, version: VersionFiles): string {
  return posix.join(posix.dirname(untranslated(version.folders, standaloneOriginal(originOf(file, version)))), path);
}

function fromSite(path: string): string[] {
  const file = posix.join('.', path);
  return [file, afterMove(file)];
}

/** A guide of the same set is sought in the same version. One of another set is sought in its latest, then in today's. */
function inVersions(guide: string, file: string, { version, sources }: Edition): string[] {
  const [owner] = sources.versions
    .filter(({ name, content }) => name === undefined && guide.startsWith(content))
    .sort((a, b) => b.content.length - a.content.length);
  if (owner && owner.set !== version.set)
    return [rebase(guide, owner.content, latestOf(sources, owner.set).content), guide];
  if (version.name === undefined) return [guide];
  if (isFrozen(file, version)) return [frozenPath(version.folders, guide)];
  return [owner ? rebase(guide, owner.content, version.content) : guide, guide];
}

/** The files that a link to a guide may mean, the likeliest first. */
export function guideCandidates(path: string, file: string, edition: Edition): string[] {
  const { version } = edition;
  const inSite = (): string[] => {
    if (path.startsWith('@site/')) return fromSite(path.slice('@site/'.length));
    if (/^\.\.?\//.test(path)) return fromSite(beside(path, file, version));
    const rooted = [posix.join('.', version.folders.content, path), ...fromSite(path)];
    return path.startsWith('/') ? rooted : [beside(path, file, version), ...rooted];
  };
  return inSite().flatMap((guide) => inVersions(guide, file, edition));
}

function siteAssets(path: string, file: string, { version, locale, sources }: Edition): string[] {
  if (path.startsWith('@site/')) return fromSite(path.slice('@site/'.length));
  if (path.startsWith('/'))
    return [rebase(path, sources.config.baseUrl, '/'), path].map((rooted) =>
      posix.join('static', posix.normalize(rooted)),
    );
  const { content, translated } = version.folders;
  const original = beside(path, file, version);
  return [
    rebase(original, content, `locales/${locale}/${translated}/`),
    posix.join(posix.dirname(originOf(file, version)), path),
    ...fromSite(original),
    original,
  ];
}

/** The files that an image or a download may mean, the first that exists winning. The last is the one to report. */
export function assetCandidates(path: string, file: string, edition: Edition): string[] {
  const { version, locale } = edition;
  const inSite = siteAssets(path, file, edition);
  if (!isFrozen(file, version)) return inSite;
  const frozen = inSite.map((one) => frozenPath(version.folders, one));
  // Format 1 keeps what lay beside the content folder beside its own, and leaves the rest to today's site.
  const near = [file, rebase(file, translationRoot(version, locale), version.content)].map((one) =>
    posix.join(posix.dirname(one), path),
  );
  return [...frozen, ...(/^(?:@site)?\//.test(path) ? [] : near), ...inSite, ...frozen.slice(-1)];
}
