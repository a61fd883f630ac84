import type { LoadedConfig } from '../config/load.ts';
import { currentVersion, defaultSet, type GuideSet, type VersionOptions } from '../config/sets.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { listSnapshots, type Snapshot } from '../sources/versions.ts';
import { joinRoute, routeKey, type VersionPlace } from '../urls.ts';

/** One version of a set of guides, as the settings place it. */
export interface Version extends VersionPlace, Partial<Omit<Snapshot, 'order'>> {
  set: GuideSet;
  /** What comes before `locales/` and `sidebars.json`: empty, or a snapshot's folder. */
  prefix: string;
  /** Today's guides are listed even when the settings leave them out. */
  isPublished: boolean;
  isLatest: boolean;
  /** It is newer than the latest, or its banner says that it is unreleased. */
  isUnreleased: boolean;
  label?: string;
  banner: NonNullable<VersionOptions['banner']>;
  noIndex: boolean;
}

/** Once a snapshot is the latest version, today's guides are served under this name. */
export const nextVersion = 'next';

export const isDefault = ({ set }: Version): boolean => set.id === defaultSet;

/** Today's version of a set, and then its published snapshots from the newest. */
export function listVersions(
  folder: SiteFolder,
  set: GuideSet,
  locate: LoadedConfig['locate'],
  diagnostics: Diagnostic[],
): Version[] {
  const found = listSnapshots(folder, set.id === defaultSet ? undefined : set.id, diagnostics);
  const report = (key: string, name: string | undefined, message: string, remedy: string): void => {
    diagnostics.push(error('invalid-config', locate([...set.setting, key], name), message, remedy));
  };
  const known = [currentVersion, ...found.map(({ name }) => name)];
  const order = Array.isArray(set.versions) ? set.versions : undefined;
  const options = new Map(Array.isArray(set.versions) ? [] : Object.entries(set.versions ?? {}));
  const { lastVersion, onlyIncludeVersions: only } = set;
  const named = { versions: order ?? [...options.keys()], onlyIncludeVersions: only, lastVersion };
  for (const [key, names = []] of Object.entries(named)) {
    for (const name of [names].flat().filter((one) => !known.includes(one))) {
      const remedy = suggest(name, known, `The versions are ${known.join(', ')}.`);
      report(key, name, `"${key}" names the version "${name}", which is not in versions/.`, remedy);
    }
  }

  const isListed = (name: string): boolean => only?.includes(name) ?? true;
  const ordered = order ? [...new Set(order)].flatMap((name) => found.filter((one) => one.name === name)) : found;
  const snapshots = ordered.filter(({ name }) => isListed(name));
  const hasCurrent = set.includeCurrentVersion && isListed(currentVersion);
  if (!hasCurrent && snapshots.length === 0) {
    const key = set.includeCurrentVersion ? 'onlyIncludeVersions' : 'includeCurrentVersion';
    report(key, undefined, `"${key}" leaves no version to publish.`, 'Remove it, or make a snapshot.');
  }
  const all: Partial<Snapshot>[] = [{}, ...snapshots];
  // A released site may have a snapshot named "current", and then the name means that one.
  const chosen = all.findLastIndex(({ name }) => (name ?? (hasCurrent && currentVersion)) === lastVersion);
  if (lastVersion !== undefined && chosen < 0 && known.includes(lastVersion)) {
    const message = `"lastVersion" is "${lastVersion}", which the other settings leave out.`;
    report('lastVersion', undefined, message, 'Include that version, or name another.');
  }
  const latest = chosen >= 0 ? chosen : Math.min(1, snapshots.length);

  return all.map(({ name, prefix = '', frozen, keepPublic }, index): Version => {
    const own: VersionOptions = options.get(name ?? currentVersion) ?? {};
    const isLatest = index === latest;
    const usual = name ?? nextVersion;
    const segment = routeKey(joinRoute(own.path ?? (isLatest ? '' : usual))).slice(1);
    const banner = own.banner ?? (isLatest ? 'none' : index < latest ? 'unreleased' : 'unmaintained');
    return {
      set,
      name,
      prefix,
      frozen,
      keepPublic,
      isPublished: name !== undefined || hasCurrent || isLatest,
      isLatest,
      isUnreleased: index < latest || banner === 'unreleased',
      label: own.label,
      banner,
      noIndex: own.noIndex ?? false,
      root: routeKey(joinRoute(set.routeBasePath)),
      base: routeKey(joinRoute(set.routeBasePath, segment)),
      segment: segment || usual,
    };
  });
}
