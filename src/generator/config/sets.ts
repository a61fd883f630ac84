import * as z from 'zod/mini';
import { folderId, path, text, webUrl } from './values.ts';

// Sets of guides and their versions, under Docusaurus's names.

const versionOptions = z.strictObject({
  label: z.optional(text),
  /** Its part of a URL, after the set's route. */
  path: z.optional(path),
  banner: z.optional(z.enum(['none', 'unreleased', 'unmaintained'])),
  noIndex: z.optional(z.boolean()),
  // These two style Docusaurus's theme. They are accepted, and have no effect.
  badge: z.optional(z.boolean()),
  className: z.optional(z.string()),
});

export const versionSettings = {
  /** The names, newest first, or the options of each. By default, the snapshots in the order in which they were made. */
  versions: z.optional(z.union([z.array(text), z.record(z.string(), versionOptions)])),
  /** The version with the plain URLs. By default, the newest snapshot. */
  lastVersion: z.optional(text),
  includeCurrentVersion: z._default(z.boolean(), true),
  onlyIncludeVersions: z.optional(z.array(text).check(z.minLength(1, 'needs at least one version'))),
};

/** An id names a folder of each locale, and these folders have another meaning. */
const takenIds = /^(?:default|content|specs|sources|pages|blogs?)$/i;

export const otherSet = z.strictObject({
  id: folderId.check(
    z.refine((id) => !takenIds.test(id), 'must not be default, content, specs, sources, pages, blog or blogs'),
  ),
  /** Its folder. By default, the id. */
  path: z.optional(text),
  /** By default, the id. */
  routeBasePath: z.optional(path),
  /** `false` gives no sidebar. By default, one is made from the folders. */
  sidebarPath: z.optional(z.union([text, z.literal(false)])),
  editUrl: z.optional(webUrl),
  ...versionSettings,
});

export type VersionOptions = z.output<typeof versionOptions>;
export type VersionSettings = z.output<z.ZodMiniObject<typeof versionSettings>>;

export const defaultSet = 'default';

/** What the settings call today's guides. */
export const currentVersion = 'current';

/** Guides that have a folder, a route, sidebars and versions in common. */
export interface GuideSet extends VersionSettings {
  id: string;
  contentDir: string;
  routeBasePath: string;
  /** The sidebars themselves, or the path of their file. */
  sidebars?: string | Record<string, unknown>;
  editUrl?: string;
  /** Where its settings are in the config. */
  setting: PropertyKey[];
}

type SetsConfig = Omit<GuideSet, 'id' | 'setting'> & { docs: z.output<typeof otherSet>[] };

/** The default set, whose settings are at the top of the config, and then those of `docs`. */
export function guideSets(config: SetsConfig): GuideSet[] {
  const { contentDir, routeBasePath, sidebars, editUrl } = config;
  const { versions, lastVersion, includeCurrentVersion, onlyIncludeVersions } = config;
  const settings = { versions, lastVersion, includeCurrentVersion, onlyIncludeVersions };
  return [
    { id: defaultSet, contentDir, routeBasePath, sidebars, editUrl, ...settings, setting: [] },
    ...config.docs.map(({ path, sidebarPath, ...set }, index) => ({
      ...set,
      contentDir: path ?? set.id,
      routeBasePath: set.routeBasePath ?? set.id,
      sidebars: sidebarPath === false ? {} : sidebarPath,
      editUrl: set.editUrl ?? editUrl,
      setting: ['docs', index],
    })),
  ];
}

/** The config with a version published whatever the settings say, in one set or in all. For commands that work on it. */
export function including<T extends SetsConfig>(config: T, name: string, setId?: string): T {
  const add = <Set extends VersionSettings>(set: Set, id: string): Set => {
    if (setId !== undefined && id !== setId) return set;
    const { versions, onlyIncludeVersions: only } = set;
    const isCurrent = name === currentVersion;
    return {
      ...set,
      includeCurrentVersion: isCurrent || set.includeCurrentVersion,
      onlyIncludeVersions: only && [...only, name],
      versions: Array.isArray(versions) && !isCurrent && !versions.includes(name) ? [name, ...versions] : versions,
    };
  };
  return { ...add(config, defaultSet), docs: config.docs.map((set) => add(set, set.id)) };
}
