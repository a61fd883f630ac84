import type { RenderedSources } from '../load/components.ts';
import type { VersionFiles } from '../load/scan.ts';
import { createUrls, type Urls } from '../urls.ts';

/** One locale of one docs version. */
export interface Edition {
  sources: RenderedSources;
  locale: string;
  version: VersionFiles;
  /** The version's part of a guide's route. It is empty for the latest version. */
  segment: string;
  urls: Urls;
  /** The site's own text (a label in the config or a sidebar) in this locale, with site variables filled in. */
  translate(text: string): string;
}

/** Once there are snapshots, today's guides are the unreleased version. */
const unreleased = 'next';

export const versionName = (edition: Edition): string => edition.version.name ?? unreleased;

/** Each locale's editions: today's guides, then the snapshots from the newest. */
export function listEditions(sources: RenderedSources, locale: string): Edition[] {
  const latest = sources.versions[1] ?? sources.versions[0];
  const urls = createUrls(sources.config, locale);
  return sources.versions.map((version) => ({
    sources,
    locale,
    version,
    segment: version === latest ? '' : (version.name ?? unreleased),
    urls,
    translate: (text) => sources.translate(version, locale, text),
  }));
}
