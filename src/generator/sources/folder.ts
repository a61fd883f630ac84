import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Diagnostic, error } from '../diagnostics.ts';
import { limits } from '../limits.ts';
import { suggest } from '../nearest.ts';
import { isInside } from '../paths.ts';
import type { FileText, ReadFile } from './read.ts';

export interface Fault {
  reason: 'missing' | 'case' | 'outside' | 'loop';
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
  isFile(path: string): boolean;
  /** The names in a folder, sorted. None if it is missing. */
  names(folder: string): string[];
  /** Every file under a folder, sorted, but those that `skip` leaves out with all that they hold. */
  list(folder: string, skip?: (name: string, path: string) => boolean): { files: string[]; diagnostics: Diagnostic[] };
  read: ReadFile;
}

/** Guides from Docusaurus still name their folder `docs/`. This is where such a path leads once they have moved. */
export const afterMove = (path: string): string => path.replace(/^docs\//, 'content/');

/** Hidden files, such as `.env` or those in `.git`, are never pulled into the output. */
export const isHidden = (path: string): boolean => /(?:^|\/)\.[^./]/.test(path);

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** `root` is a real path. `named` are the real paths of other folders that the config names. */
export function openFolder(root: string, named: string[]): SiteFolder {
  const listings = new Map<string, Map<string, Dirent>>();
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

  function step(path: string): Found {
    const [above, name] = [posix.dirname(path), posix.basename(path)];
    const parent = walk(above);
    if (parent.absolute === undefined) return parent.reason === 'missing' ? missing(path, parent.remedy) : parent;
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
    const spelling = [...entries.keys()].find((other) => other !== name && other.toLowerCase() === name.toLowerCase());
    if (spelling === undefined)
      return missing(path, suggest(name, entries.keys(), 'Correct the path, or add the file.'));
    const problem = `"${path}" is spelled "${posix.join(above, spelling)}" on disk.`;
    return { reason: 'case', problem, remedy: `Write "${spelling}": letter case matters on most hosts.` };
  }

  function follow(path: string, link: string): Found {
    try {
      const absolute = realpathSync(link);
      return allowed(absolute) ? { absolute, isFolder: statSync(absolute).isDirectory() } : outside(path);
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
        if (entry.reason !== 'missing') diagnostics.push(error('unreadable-file', at, entry.problem, entry.remedy));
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

  function read(file: string): FileText {
    const result = find(file);
    if (result.absolute === undefined)
      return { problem: result.problem, remedy: result.remedy, absent: /^(missing|outside)$/.test(result.reason) };
    return result.isFolder
      ? { problem: `"${file}" is a folder.`, remedy: 'Name a file.' }
      : readText(file, result.absolute);
  }

  return { root, named, find, isFile, names, list, read };
}

function readText(file: string, absolute: string): FileText {
  try {
    if (statSync(absolute).size > limits.fileBytes) {
      return { problem: `"${file}" is over the limit of ${limits.fileBytes / 2 ** 20} MB.`, remedy: 'Split it.' };
    }
    return { text: utf8.decode(readFileSync(absolute)).replace(/\r\n?/g, '\n') };
  } catch (cause) {
    if (cause instanceof TypeError) return { problem: `"${file}" is not UTF-8 text.`, remedy: 'Save it as UTF-8.' };
    return {
      problem: `"${file}" cannot be read (${(cause as NodeJS.ErrnoException).code}).`,
      remedy: 'Check its permissions.',
    };
  }
}

function missing(path: string, remedy: string): Fault {
  return { reason: 'missing', problem: `"${path}" does not exist.`, remedy };
}

function outside(path: string): Fault {
  const remedy = 'Move it into the site. A folder of specs can instead be named in "specDirs".';
  return { reason: 'outside', problem: `"${path}" is outside the site.`, remedy };
}
