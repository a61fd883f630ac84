import type { GuideSet } from '../config/sets.ts';
import type { RenderedSources } from '../load/components.ts';
import type { VersionFiles } from '../load/scan.ts';
import type { Sources } from '../load/sources.ts';
import { nextVersion } from '../load/versions.ts';
import { createUrls, type Urls } from '../urls.ts';

/** One locale of one version of a set of guides. */
export interface Edition {
  sources: RenderedSources;
  locale: string;
  version: VersionFiles;
  urls: Urls;
  /** This version's own text (a label in a sidebar, a tag) in this locale, with site variables filled in. */
  translate(text: string): string;
  /** The same for the config's text, which is today's in every version. */
  translateSite(text: string): string;
}

/** What the reader's browser stores of their choice. */
export const versionName = ({ version }: Edition): string => version.name ?? nextVersion;

export function versionLabel({ version, translateSite }: Edition): string {
  return version.label === undefined ? (version.name ?? translateSite('Next')) : translateSite(version.label);
}

export function latestOf({ versions }: Sources, set: GuideSet): VersionFiles {
  return versions.find((version) => version.set === set && version.isLatest) as VersionFiles;
}

/** One locale's editions. For each set, from the default: today's guides, then the snapshots from the newest. */
export function listEditions(sources: RenderedSources, locale: string): Edition[] {
  const urls = createUrls(sources.config, locale);
  const today = sources.versions[0] as VersionFiles;
  return sources.versions
    .filter(({ isPublished }) => isPublished)
    .map((version) => ({
      sources,
      locale,
      version,
      urls,
      translate: (text) => sources.translate(version, locale, text),
      translateSite: (text) => sources.translate(today, locale, text),
    }));
}
