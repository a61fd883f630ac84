import { join, posix, resolve } from 'node:path';
import type { Config } from '../config/schema.ts';
import { guideSets } from '../config/sets.ts';
import { isHidden } from '../gate/names.ts';
import { realPath } from '../paths.ts';
import { openFolder, type SiteFolder } from '../sources/folder.ts';

/** Opens the site folder, together with the folders and files that the config names. */
export function openSite(root: string, config: Config): SiteFolder {
  const specFiles = Object.values(config.specs ?? {}).map(({ file }) => file);
  const sets = guideSets(config);
  const folders = [
    ...sets.map(({ contentDir }) => contentDir),
    ...config.specDirs,
    ...specFiles.map((file) => posix.dirname(file)),
  ];
  // Naming a file vouches for that name, and not for wherever a symbolic link of that name leads.
  const files = [
    ...specFiles,
    ...config.publicFiles,
    ...sets.flatMap(({ sidebars }) => (typeof sidebars === 'string' ? sidebars : [])),
  ];
  const real = (path: string): string => realPath(resolve(root, path));
  return openFolder(root, [
    ...folders.map(real),
    ...files.map((file) => join(real(posix.dirname(file)), posix.basename(file))),
  ]);
}

/** The files of `static/`, but for hidden ones that the config does not list. */
export function listStatic(folder: SiteFolder, { publicFiles }: Config): ReturnType<SiteFolder['list']> {
  const leadsToListed = (path: string): boolean => publicFiles.some((listed) => `${listed}/`.startsWith(`${path}/`));
  const { files, diagnostics } = folder.list(
    'static',
    (name, path) => isHidden(`static/${name}`) && !leadsToListed(path),
  );
  return { files: files.filter((file) => !folder.isHidden(file)), diagnostics };
}
