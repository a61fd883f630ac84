import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

const extensions = ['.js', '.jsx', '.ts', '.tsx', '.mjs', '.cjs', '.mts', '.cts', '.json'];

/** The file that an import of `path` means. */
export function findModule(path: string): string | undefined {
  const typescript = path.replace(/\.([cm]?)js$/, '.$1ts');
  const completed = [path, join(path, 'index')].flatMap((base) => extensions.map((extension) => base + extension));
  return [path, ...completed, typescript].find(isFile);
}

/** `@scope/name` of `@scope/name/file.js`. */
export const packageOf = (specifier: string): string => /^(?:@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? specifier;

/** How a file in an installed package is imported. Nothing for any other path. */
export const specifierOf = (path: string): string | undefined =>
  /.*\/node_modules\/(.+)/.exec(path.replaceAll('\\', '/'))?.[1];

/** The folder in which Node would find a package from `folder`. */
export function findPackage(folder: string, name: string): string | undefined {
  const path = join(folder, 'node_modules', name);
  if (existsSync(path)) return path;
  return dirname(folder) === folder ? undefined : findPackage(dirname(folder), name);
}
