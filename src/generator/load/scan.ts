import { posix } from 'node:path';
import type { LoadedConfig } from '../config/load.ts';
import { type SpecConfig, specDefaults } from '../config/schema.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { isHidden, isSetAside } from '../gate/names.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { isGuideFile, siteFolders } from '../sources/layout.ts';
import { listVersions } from '../sources/versions.ts';

/** The files of one docs version: today's, or a snapshot's, which is a small site of the same shape. */
export interface VersionFiles {
  /** A snapshot's name. */
  name?: string;
  /** What comes before `locales/` and `sidebars.json`: empty, or `versions/<name>/`. */
  prefix: string;
  /** What comes before a guide's path: `content/`, or empty when guides lie in the site folder. */
  content: string;
  /** Paths below `content`. */
  guides: string[];
  categoryFiles: string[];
  specs: Record<string, SpecConfig>;
}

export const translationRoot = (version: VersionFiles, locale: string): string =>
  `${version.prefix}locales/${locale}/content/`;

const isCategoryFile = (name: string): boolean => /^_category_\.(json|ya?ml)$/i.test(name);

function scanVersion(
  folder: SiteFolder,
  prefix: string,
  contentDir: string,
  diagnostics: Diagnostic[],
): Omit<VersionFiles, 'specs'> {
  const reserved = contentDir === '.' ? [...siteFolders, 'out'] : [];
  const listed = folder.list(
    contentDir,
    (name, path) =>
      ((isHidden(name) || isSetAside(name)) && !isCategoryFile(name)) ||
      name === 'node_modules' ||
      reserved.includes(path),
  );
  diagnostics.push(...listed.diagnostics);
  const content = contentDir === '.' ? '' : `${posix.normalize(contentDir.normalize())}/`;
  const paths = listed.files.map((file) => file.slice(content.length));
  return {
    prefix,
    content,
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
  const { isRootDocument } = await import('../openapi/read/index.ts');
  const specs = new Map<string, SpecConfig>();
  for (const file of candidates) {
    const source = folder.read(file);
    if (source.text === undefined) diagnostics.push(error('unreadable-file', { file }, source.problem, source.remedy));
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

/** Today's version, then the snapshots from the newest. */
export async function scan(
  folder: SiteFolder,
  { config, locate }: LoadedConfig,
): Promise<{ versions: VersionFiles[]; diagnostics: Diagnostic[] }> {
  const diagnostics: Diagnostic[] = [];
  const specs = { ...(config.specs ?? (await discoverSpecs(folder, diagnostics))) };
  const expect = (path: string, setting: string[]): boolean => {
    const found = folder.find(path);
    if (found.absolute === undefined)
      diagnostics.push(error('invalid-config', locate(setting), found.problem, found.remedy));
    return found.absolute !== undefined;
  };
  if (config.contentDir !== 'content') expect(config.contentDir, ['contentDir']);
  for (const [id, { file }] of Object.entries(specs)) if (!expect(file, ['specs', id, 'file'])) delete specs[id];
  const versions: VersionFiles[] = [{ ...scanVersion(folder, '', config.contentDir, diagnostics), specs }];

  const listed = listVersions(folder);
  diagnostics.push(...listed.diagnostics);
  const names =
    config.versions?.filter((name) => expect(`versions/${name}`, ['versions'])) ??
    listed.versions.map(({ name }) => name);
  for (const name of names) {
    const prefix = `versions/${name}/`;
    const frozen = folder.names(`${prefix}specs`).filter((file) => file.endsWith('.json'));
    const entries = frozen.map((file) => {
      const id = file.slice(0, -'.json'.length);
      return [id, { ...specDefaults, ...specs[id], file: `${prefix}specs/${file}`, route: undefined }];
    });
    versions.push({
      name,
      ...scanVersion(folder, prefix, `${prefix}content`, diagnostics),
      specs: Object.fromEntries(entries),
    });
  }
  return { versions, diagnostics };
}
