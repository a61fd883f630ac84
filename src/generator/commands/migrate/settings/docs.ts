import { join, posix, resolve } from 'node:path';
import { error } from '../../../diagnostics.ts';
import { siteFolders } from '../../../sources/layout.ts';
import { moveFolder } from '../files/folders.ts';
import { type Move, note, toJson } from '../move.ts';
import { readOldJson, UnreadableFile } from '../old/read.ts';
import { isFile } from '../old/resolve.ts';
import { pluginsNamed, suffixOf } from '../old/site.ts';
import { asOptions, asText, asTexts, type Options, pick } from '../old/values.ts';

export interface DocsVersion {
  name: string;
  /** The old folder of its guides, and its old sidebars file. */
  folder: string;
  sidebars?: string;
  /** Its folder in the new site, with a final slash, and where its guides and sidebars go. */
  prefix: string;
  content: string;
  sidebarsPlace: string;
  /** The path of its guides' translations, below a locale's folder. Its labels are in that path with `.json`. */
  translated: string;
  /** Where it is served. */
  route: string;
}

/** An instance of the docs plugin. */
export interface DocsSet {
  /** In Docusaurus, and in Gatefold, whose first set is always `default`. */
  oldId: string;
  id: string;
  options: Options;
  route: string;
  /** `current`, then the newest first. */
  versions: DocsVersion[];
}

const takenNames = [...siteFolders, 'default', 'content', 'pages', 'blog', 'blogs', 'src', 'out', 'imported'];

/** A name with no quotes is a number, and may not be what its folder is called. */
function readVersionNames(file: string): string[] {
  const names = readOldJson(file);
  if (Array.isArray(names) && names.every((name) => typeof name === 'string')) return names;
  throw new UnreadableFile(
    error('invalid-version', { file, line: 1 }, 'This must be a list of names.', 'Write ["2.0", "1.0"].'),
  );
}

function readSet(move: Move, options: Options, isFirst: boolean): DocsSet {
  const { root } = move.old;
  const oldId = asText(options.id) ?? 'default';
  const id = isFirst ? 'default' : takenNames.includes(oldId) ? `${oldId}-docs` : oldId;
  const own = (name: string): string => join(root, oldId === 'default' ? name : `${oldId}_${name}`);
  const hasVersions = !options.disableVersioning && isFile(own('versions.json'));
  const names = hasVersions ? readVersionNames(own('versions.json')) : [];
  const included = names.filter((name) => asTexts(options.onlyIncludeVersions ?? names).includes(name));
  const last = asText(options.lastVersion) ?? included[0] ?? 'current';
  const route = posix.join('/', asText(options.routeBasePath) ?? 'docs').replace(/(?<=.)\/$/, '');
  const routeOf = (name: string): string => {
    const usual = name === last ? '' : name === 'current' ? 'next' : name;
    return posix.join(route, asText(asOptions(asOptions(options.versions)[name]).path) ?? usual);
  };
  const plugin = `docusaurus-plugin-content-docs${suffixOf(options)}`;
  const sidebarPath = asText(options.sidebarPath);
  const current: DocsVersion = {
    name: 'current',
    folder: resolve(root, asText(options.path) ?? 'docs'),
    sidebars: sidebarPath && resolve(root, sidebarPath),
    prefix: '',
    content: isFirst ? 'content' : id,
    sidebarsPlace: isFirst ? 'sidebars.json' : `sidebars-${id}.json`,
    translated: `${plugin}/current`,
    route: routeOf('current'),
  };
  const older = names.map((name): DocsVersion => {
    const prefix = `versions/${isFirst ? '' : `${id}@`}${name}/`;
    const sidebars = join(own('versioned_sidebars'), `version-${name}-sidebars.json`);
    return {
      name,
      folder: join(own('versioned_docs'), `version-${name}`),
      sidebars: isFile(sidebars) ? sidebars : undefined,
      prefix,
      content: 'content',
      sidebarsPlace: `${prefix}sidebars.json`,
      translated: `${plugin}/version-${name}`,
      route: routeOf(name),
    };
  });
  return { oldId, id, options, route, versions: [current, ...older] };
}

export function readDocsSets(move: Move): DocsSet[] {
  const isDefault = ({ id = 'default' }: Options): number => Number(id === 'default');
  const instances = pluginsNamed(move.old, 'content-docs').sort((a, b) => isDefault(b) - isDefault(a));
  return instances.map((options, index) => readSet(move, options, index === 0));
}

export function moveDocs(move: Move, { options, versions }: DocsSet): void {
  versions.forEach(({ folder, prefix, content, translated }, index) => {
    const inLocale = (locale: string): string => `${prefix}locales/${locale}/${content}`;
    moveFolder(move, { from: folder, to: prefix + content, options, translated: [translated, inLocale] });
    if (prefix) move.files.set(`${prefix}version.json`, toJson({ format: 1, order: versions.length - index }));
  });
  for (const key of ['sidebarItemsGenerator', 'numberPrefixParser', 'editUrl']) {
    if (typeof options[key] !== 'function' && options[key] !== false) continue;
    const remedy = key === 'editUrl' ? 'Set "editUrl" to a URL.' : 'Compare the sidebars and URLs with the old ones.';
    note(move, undefined, `The guides' "${key}" is code, which Gatefold does not take.`, remedy);
  }
}

/** The first set's settings are the site's own, and the others are listed in `docs`. */
export function docsSettings(move: Move, [first, ...others]: DocsSet[]): Options {
  const common = ({ options, route }: DocsSet): Options => ({
    routeBasePath: route,
    ...pick(options, ['lastVersion', 'includeCurrentVersion', 'onlyIncludeVersions', 'versions']),
    editUrl: asText(options.editUrl),
  });
  const docs = others.map((set) => {
    const place = set.versions[0]?.sidebarsPlace ?? '';
    return { id: set.id, ...common(set), sidebarPath: move.files.has(place) ? place : undefined };
  });
  return { ...(first && common(first)), showLastUpdateTime: first?.options.showLastUpdateTime === true, docs };
}
