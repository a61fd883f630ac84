import { posix } from 'node:path';
import type { LoadedConfig } from '../config/load.ts';
import { type SpecConfig, specDefaults } from '../config/schema.ts';
import { guideSets } from '../config/sets.ts';
import { type Diagnostic, error, unreadableFile } from '../diagnostics.ts';
import { isHidden, isSetAside } from '../gate/names.ts';
import { isRootDocument } from '../openapi/read/index.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { FrozenFolders } from '../sources/frozen-paths.ts';
import { isGuideFile, siteFolders } from '../sources/layout.ts';
import { isStandalone, standaloneFolders } from '../sources/standalone.ts';
import { frozenSpecs, todaysSpecs, type VersionSpecs } from './version-specs.ts';
import { isDefault, listVersions, type Version } from './versions.ts';

/** The files of one version of a set of guides: today's, or a snapshot's, which is a small site of the same shape. */
export interface VersionFiles extends Version, VersionSpecs {
  /** What comes before a guide's path: `content/`, or empty when guides lie in the site folder. */
  content: string;
  /** Where its guides are in the site, or were before they were frozen. */
  folders: FrozenFolders;
  /** Paths below `content`. */
  guides: string[];
  categoryFiles: string[];
}

/** As much of a version as parsing and translating need. `pages/` and `blog/` have it too. */
export type GuideFiles = Pick<VersionFiles, 'name' | 'prefix' | 'frozen' | 'content' | 'folders' | 'guides'>;

export function translationRoot({ name, prefix, folders }: GuideFiles, locale: string): string {
  return `${prefix}locales/${locale}/${name === undefined ? folders.translated : 'content'}/`;
}

export const isCategoryFile = (name: string): boolean => /^_category_\.(json|ya?ml)$/i.test(name);

const withSlash = (dir: string): string => (dir === '.' ? '' : `${posix.normalize(dir.normalize())}/`);

/** `reserved` are the folders that hold something else, should they lie inside this version's. */
function scanGuides(
  folder: SiteFolder,
  version: Version,
  reserved: string[],
  diagnostics: Diagnostic[],
): Omit<VersionFiles, keyof Version | keyof VersionSpecs> {
  const { name, prefix, set, frozen } = version;
  const dir = name === undefined ? set.contentDir : `${prefix}content`;
  const listed = folder.list(
    dir,
    (name, path) =>
      !version.isPublished ||
      ((isHidden(name) || isSetAside(name)) && !isCategoryFile(name)) ||
      name === 'node_modules' ||
      reserved.includes(path),
  );
  diagnostics.push(...listed.diagnostics);
  const content = withSlash(dir);
  const paths = listed.files.map((file) => file.slice(content.length));
  const translated = isDefault(version) ? 'content' : set.id;
  return {
    content,
    folders: { prefix, content: withSlash(frozen?.contentDir ?? set.contentDir), translated },
    guides: paths.filter(isGuideFile),
    categoryFiles: paths.filter((path) => isCategoryFile(posix.basename(path))),
  };
}

/** With no `specs` setting, each root document in `specs/` gets a reference named after its file. */
async function discoverSpecs(folder: SiteFolder, diagnostics: Diagnostic[]): Promise<Record<string, SpecConfig>> {
  const listed = folder.list('specs', (name) => isHidden(name) || isSetAside(name));
  diagnostics.push(...listed.diagnostics);
  const candidates = listed.files.filter((file) => /\.(ya?ml|json)$/i.test(file));
  if (candidates.length === 0) return {};
  const specs = new Map<string, SpecConfig>();
  for (const file of candidates) {
    const source = folder.read(file);
    if (source.text === undefined) diagnostics.push(unreadableFile({ file }, source));
    if (source.text === undefined || !isRootDocument(source.text)) continue;
    const id = posix.parse(file).name;
    const twin = specs.get(id)?.file;
    const remedy = 'Rename one, or give each a route in the "specs" setting.';
    if (twin)
      diagnostics.push(
        error('duplicate-route', { file }, `This spec and ${twin} would both be at /api/${id}.`, remedy),
      );
    else specs.set(id, { ...specDefaults, file, route: `/api/${id}` });
  }
  return Object.fromEntries(specs);
}

/**
 * For each set of guides, from the default: today's version, then the snapshots from the newest. `specs` are today's,
 * with the routes that the config gives them.
 */
export async function scan(
  folder: SiteFolder,
  { config, locate }: LoadedConfig,
): Promise<{ versions: VersionFiles[]; specs: Record<string, SpecConfig>; diagnostics: Diagnostic[] }> {
  const diagnostics: Diagnostic[] = [];
  const specs = { ...(config.specs ?? (await discoverSpecs(folder, diagnostics))) };
  const expect = (path: string, setting: PropertyKey[]): boolean => {
    const found = folder.find(path);
    if (found.absolute === undefined)
      diagnostics.push(error('invalid-config', locate(setting), found.problem, found.remedy));
    return found.absolute !== undefined;
  };
  if (config.contentDir !== 'content') expect(config.contentDir, ['contentDir']);
  for (const [id, { file }] of Object.entries(specs)) if (!expect(file, ['specs', id, 'file'])) delete specs[id];
  const sets = guideSets(config);
  for (const { contentDir, setting } of sets.slice(1)) expect(contentDir, setting);
  const all = sets.flatMap((set) => listVersions(folder, set, locate, diagnostics));
  const today = todaysSpecs(specs, all[0] as Version, all.find(({ isLatest }) => isLatest) as Version);
  const taken = standaloneFolders.filter((name) => isStandalone(config, name));
  const reserved = [...siteFolders, 'out', ...taken, ...sets.map(({ contentDir }) => contentDir)];
  const versions = all.map((version) => ({
    ...version,
    ...(version.name === undefined ? today : frozenSpecs(folder, version, specs, diagnostics)),
    ...scanGuides(folder, version, reserved, diagnostics),
  }));
  return { versions, specs, diagnostics };
}
