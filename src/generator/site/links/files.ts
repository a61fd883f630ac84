import { posix } from 'node:path';
import { pointerTo } from '../../../shared/openapi.ts';
import { translationRoot, type VersionFiles } from '../../load/scan.ts';
import type { AuthoredLink } from '../../openapi/index.ts';
import { afterMove } from '../../sources/folder.ts';
import { frozenPath, originalPath, untranslated } from '../../sources/frozen-paths.ts';
import { standaloneOriginal } from '../../sources/standalone.ts';
import { type Edition, latestOf } from '../editions.ts';

function rebase(file: string, from: string, to: string): string {
  return file.startsWith(from) ? to + file.slice(from.length) : file;
}

const isFrozen = (file: string, { name, prefix }: VersionFiles): boolean =>
  name !== undefined && file.startsWith(prefix);

/** A link's place: a file, and for a spec's link the paths of the texts that have it. */
type Written = Pick<AuthoredLink, 'file' | 'inSpec'>;

/** The file of the site that a link is written in, or was before it was frozen. */
function originOf({ file, inSpec }: Written, version: VersionFiles): string {
  if (!isFrozen(file, version)) return file;
  const { root, parts } = version.specOrigins[file] ?? {};
  return parts?.[pointerTo(inSpec?.paths[0] ?? [])] ?? root ?? originalPath(version.folders, file);
}

/** What a relative path names. A translation's start from its original's folder, so a partial one breaks nothing. */
function beside(path: string, link: Written, version: VersionFiles): string {
  return posix.join(posix.dirname(untranslated(version.folders, standaloneOriginal(originOf(link, version)))), path);
}

function withMoved(file: string): string[] {
  const moved = afterMove(file);
  return moved === file ? [file] : [file, moved];
}

const fromSite = (path: string): string[] => withMoved(posix.join('.', path));

/** A guide of the same set is sought in the same version. One of another set is sought in its latest, then in today's. */
function inVersions(guide: string, file: string, { version, sources }: Edition): string[] {
  const [owner] = sources.versions
    .filter(({ name, content }) => name === undefined && guide.startsWith(content))
    .sort((a, b) => b.content.length - a.content.length);
  if (owner && owner.set !== version.set)
    return [rebase(guide, owner.content, latestOf(sources, owner.set).content), guide];
  if (version.name === undefined) return [guide];
  const frozen = frozenPath(version.folders, guide);
  // What is no guide of this set, such as a blog post, is outside every version.
  if (isFrozen(file, version)) return [frozen.startsWith(version.content) ? frozen : guide];
  return [owner ? rebase(guide, owner.content, version.content) : guide, guide];
}

/** The files that a link to a guide may mean, the likeliest first. */
export function guideCandidates(path: string, link: Written, edition: Edition): string[] {
  const { version } = edition;
  const inSite = (): string[] => {
    if (path.startsWith('@site/')) return fromSite(path.slice('@site/'.length));
    if (/^\.\.?\//.test(path)) return withMoved(beside(path, link, version));
    const rooted = [posix.join('.', version.folders.content, path), ...fromSite(path)];
    return path.startsWith('/') ? rooted : [beside(path, link, version), ...rooted];
  };
  return inSite().flatMap((guide) => inVersions(guide, link.file, edition));
}

function siteAssets(path: string, link: Written, { version, locale, sources }: Edition): string[] {
  if (path.startsWith('@site/')) return fromSite(path.slice('@site/'.length));
  if (path.startsWith('/'))
    return [rebase(path, sources.config.baseUrl, '/'), path].map((rooted) =>
      posix.join('static', posix.normalize(rooted)),
    );
  const { content, translated } = version.folders;
  const original = beside(path, link, version);
  return [
    rebase(original, content, `locales/${locale}/${translated}/`),
    posix.join(posix.dirname(originOf(link, version)), path),
    ...fromSite(original),
    original,
  ];
}

/** The files that an image or a download may mean, the first that exists winning. The last is the one to report. */
export function assetCandidates(path: string, link: Written, edition: Edition): string[] {
  const { version, locale } = edition;
  const { file } = link;
  const inSite = siteAssets(path, link, edition);
  if (!isFrozen(file, version)) return inSite;
  const frozen = inSite.map((one) => frozenPath(version.folders, one));
  // Format 1 keeps what lay beside the content folder beside its own, and leaves the rest to today's site.
  const near = [file, rebase(file, translationRoot(version, locale), version.content)].map((one) =>
    posix.join(posix.dirname(one), path),
  );
  return [...frozen, ...(/^(?:@site)?\//.test(path) ? [] : near), ...inSite, ...frozen.slice(-1)];
}
