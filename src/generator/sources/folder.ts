import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { remember } from '../../shared/memo.ts';
import { type Diagnostic, error, unreadableFile } from '../diagnostics.ts';
import { hiddenFile, isHidden, refuseSymlink } from '../gate/names.ts';
import { suggest } from '../nearest.ts';
import { isInside } from '../paths.ts';
import type { FileText, ReadFile } from './read.ts';
import { readText } from './text.ts';

export interface Fault {
  reason: 'missing' | 'case' | 'outside' | 'loop' | 'private';
  problem: string;
  remedy: string;
}

export type Found = { absolute: string; isFolder: boolean } | ({ absolute?: undefined } & Fault);

/**
 * The site folder as it stood when first asked. Paths are relative to it, in NFC, with forward slashes. Names are
 * matched against listings, so letter case and Unicode form behave alike on every file system.
 */
export interface SiteFolder {
  root: string;
  named: string[];
  find(path: string): Found;
  /** Where a path leads after symbolic links, from the site folder. */
  targetOf(path: string): string | undefined;
  /** Whether the gate hides a file for its name or its target's. What the config names is not hidden. */
  isHidden(path: string): boolean;
  isFile(path: string): boolean;
  /** The names in a folder, sorted. None if it is missing. */
  names(folder: string): string[];
  /** Every file under a folder, sorted, but those that `skip` leaves out with all that they hold. */
  list(folder: string, skip?: (name: string, path: string) => boolean): { files: string[]; diagnostics: Diagnostic[] };
  read: ReadFile;
}

/** Guides from Docusaurus still name their folder `docs/`. This is where such a path leads once they have moved. */
export const afterMove = (path: string): string => path.replace(/^docs\//, 'content/');

/** `root` is a real path. `named` are the real paths of the other folders and files that the config names. */
export function openFolder(root: string, named: string[]): SiteFolder {
  const listings = new Map<string, Map<string, Dirent>>();
  const spellings = new Map<string, Map<string, string>>();
  const found = new Map<string, Found>([['.', { absolute: root, isFolder: true }]]);
  const allowed = (absolute: string): boolean => [root, ...named].some((folder) => isInside(folder, absolute));

  function listing(absolute: string): Map<string, Dirent> {
    let entries = listings.get(absolute);
    if (!entries) {
      entries = new Map(readdirSync(absolute, { withFileTypes: true }).map((entry) => [entry.name.normalize(), entry]));
      listings.set(absolute, entries);
    }
    return entries;
  }

  const spellingsIn = (absolute: string): Map<string, string> =>
    remember(
      spellings,
      absolute,
      () => new Map([...listing(absolute).keys()].map((name) => [name.toLowerCase(), name])),
    );

  /** The steps of a path that the config has not vouched for by naming a folder or file. */
  function belowNamed(absolute: string): string {
    const bases = [root, ...named].filter((base) => isInside(base, absolute));
    return pathFrom(bases.sort((a, b) => b.length - a.length)[0] ?? root, absolute);
  }

  function step(path: string): Found {
    const [above, name] = [posix.dirname(path), posix.basename(path)];
    const parent = walk(above);
    if (parent.absolute === undefined) return parent.reason === 'missing' ? missing(path, () => parent.remedy) : parent;
    if (name === '..') return { absolute: join(parent.absolute, '..'), isFolder: true };
    // Not even the names in a folder outside the site are read, unless it leads to a named one.
    const absolute = join(parent.absolute, name);
    if (!allowed(parent.absolute) && ![root, ...named].some((folder) => isInside(absolute, folder)))
      return outside(path);
    const entries = parent.isFolder ? listing(parent.absolute) : new Map<string, Dirent>();
    const entry = entries.get(name);
    if (entry?.isSymbolicLink()) return follow(path, join(parent.absolute, entry.name));
    if (entry?.isFile() || entry?.isDirectory())
      return { absolute: join(parent.absolute, entry.name), isFolder: entry.isDirectory() };
    const spelling = parent.isFolder ? spellingsIn(parent.absolute).get(name.toLowerCase()) : undefined;
    if (spelling === undefined || spelling === name)
      return missing(path, () => suggest(name, entries.keys(), 'Correct the path, or add the file.'));
    const problem = `"${path}" is spelled "${posix.join(above, spelling)}" on disk.`;
    return { reason: 'case', problem, remedy: `Write "${spelling}": letter case matters on most hosts.` };
  }

  function follow(path: string, link: string): Found {
    try {
      const absolute = realpathSync(link);
      if (!allowed(absolute)) return outside(path);
      const isPrivate = refuseSymlink(path, belowNamed(absolute));
      const refusal = isPrivate && refuseSymlink(path, pathFrom(root, absolute));
      return refusal ? { reason: 'private', ...refusal } : { absolute, isFolder: statSync(absolute).isDirectory() };
    } catch {
      const problem = `The symbolic link "${path}" leads nowhere, or in a loop.`;
      return { reason: 'loop', problem, remedy: 'Point it at a file in the site, or remove it.' };
    }
  }

  function walk(path: string): Found {
    let result = found.get(path);
    if (!result) {
      result = step(path);
      found.set(path, result);
    }
    return result;
  }

  function find(typed: string): Found {
    const path = posix.normalize(typed.normalize()).replace(/(?<=.)\/$/, '');
    const result: Found = path.startsWith('/') ? outside(path) : walk(path);
    return result.absolute !== undefined && path.startsWith('..') && !allowed(result.absolute) ? outside(path) : result;
  }

  function names(folder: string): string[] {
    const result = find(folder);
    return result.absolute !== undefined && result.isFolder ? [...listing(result.absolute).keys()].sort() : [];
  }

  function list(top: string, skip?: (name: string, path: string) => boolean): ReturnType<SiteFolder['list']> {
    const files: string[] = [];
    const diagnostics: Diagnostic[] = [];
    const visit = (path: string, ancestors: string[]): void => {
      const entry = find(path);
      const at = { file: path };
      if (entry.absolute === undefined) {
        if (entry.reason !== 'missing') diagnostics.push(unreadableFile(at, entry));
      } else if (!entry.isFolder) files.push(path);
      else if (ancestors.some((ancestor) => isInside(entry.absolute, ancestor))) {
        diagnostics.push(
          error('symlink-loop', at, 'This symbolic link leads to a folder that holds it.', 'Remove the link.'),
        );
      } else {
        for (const name of names(path)) {
          const child = posix.join(path, name);
          if (!skip?.(name, child)) visit(child, [...ancestors, entry.absolute]);
        }
      }
    };
    visit(top, []);
    return { files, diagnostics };
  }

  function isFile(path: string): boolean {
    const result = find(path);
    return result.absolute !== undefined && !result.isFolder;
  }

  function targetOf(path: string): string | undefined {
    const { absolute } = find(path);
    return absolute === undefined ? undefined : pathFrom(root, absolute);
  }

  function isHiddenFile(path: string): boolean {
    const target = targetOf(path) ?? path;
    return [path, target].some((name) => isHidden(name) && isHidden(belowNamed(join(root, name))));
  }

  function read(file: string): FileText {
    const result = find(file);
    if (result.absolute === undefined)
      return { problem: result.problem, remedy: result.remedy, absent: /^(missing|outside)$/.test(result.reason) };
    if (result.isFolder) return { problem: `"${file}" is a folder.`, remedy: 'Name a file.' };
    return isHiddenFile(file) ? hiddenFile(file) : readText(file, result.absolute);
  }

  return { root, named, find, targetOf, isHidden: isHiddenFile, isFile, names, list, read };
}

function pathFrom(folder: string, absolute: string): string {
  const path = absolute.startsWith(folder + sep) ? absolute.slice(folder.length + 1) : relative(folder, absolute);
  return path.replaceAll(sep, '/').normalize();
}

/** Most callers only ask whether a file is there, so the search for a likely name waits until it is read. */
function missing(path: string, remedy: () => string): Fault {
  return {
    reason: 'missing',
    problem: `"${path}" does not exist.`,
    get remedy() {
      return remedy();
    },
  };
}

function outside(path: string): Fault {
  const remedy = 'Move it into the site. A folder of specs can instead be named in "specDirs".';
  return { reason: 'outside', problem: `"${path}" is outside the site.`, remedy };
}
