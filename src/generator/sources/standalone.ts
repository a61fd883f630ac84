import { posix } from 'node:path';
import { isHidden, isSetAside } from '../gate/names.ts';
import type { SiteFolder } from './folder.ts';
import { isGuideFile } from './layout.ts';

/** The folders whose pages are in no version. `blogs` has a folder for each further blog. */
export const standaloneFolders = ['pages', 'blog', 'blogs'] as const;

export type StandaloneFolder = (typeof standaloneFolders)[number];

interface Settings {
  contentDir: string;
  docs: { path?: string }[];
  pages?: object | false;
  blog?: object | false;
  blogs?: { id: string }[];
}

export const isReactFile = (path: string): boolean => /(?<!\.(?:test|spec))\.(?:jsx?|tsx)$/i.test(path);

export const standaloneTranslation = (file: string, locale: string): string => `locales/${locale}/${file}`;

/** The original of a translated page or post. Any other file stands for itself. */
export const standaloneOriginal = (file: string): string => file.replace(/^locales\/[^/]+\/(?=(?:pages|blogs?)\/)/, '');

/** Where guides lie in the folder or around it, it stays theirs. Only its own setting takes it from those around it. */
export function isStandalone(config: Settings, name: StandaloneFolder): boolean {
  if (name === 'blogs' && !config.blogs?.length) return false;
  const tops = [config.contentDir, ...config.docs.flatMap(({ path }) => path ?? [])].map(
    (dir) => posix.normalize(dir).split('/')[0],
  );
  return config[name] !== false && !tops.includes(name) && (!tops.includes('.') || config[name] !== undefined);
}

/** The files that are pages, or posts. */
export function listStandalone(
  folder: SiteFolder,
  config: Settings,
  name: StandaloneFolder,
): ReturnType<SiteFolder['list']> {
  if (!isStandalone(config, name) || !folder.names('.').includes(name)) return { files: [], diagnostics: [] };
  const { files, diagnostics } = folder.list(name, (one) => isHidden(one) || isSetAside(one) || one === 'node_modules');
  const isListed = (file: string): boolean =>
    name !== 'blogs' || Boolean(config.blogs?.some(({ id }) => file.startsWith(`blogs/${id}/`)));
  const isPage = (file: string): boolean => isGuideFile(file) || (name === 'pages' && isReactFile(file));
  return { files: files.filter((file) => isPage(file) && isListed(file)), diagnostics };
}

/** Each React page, and each translation of one. */
export function listReactPages(folder: SiteFolder, config: Settings & { locales: string[] }): string[] {
  const originals = listStandalone(folder, config, 'pages').files.filter(isReactFile);
  const translations = config.locales
    .slice(1)
    .flatMap((locale) => originals.map((file) => standaloneTranslation(file, locale)));
  return [...originals, ...translations.filter(folder.isFile)];
}
