import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, posix, relative, sep } from 'node:path';
import { type Diagnostic, warning } from '../../diagnostics.ts';
import { isHidden } from '../../gate/names.ts';
import { isInside } from '../../paths.ts';
import type { Progress } from '../../progress.ts';
import type { Contents } from '../write.ts';
import { isFile, isFolder } from './old/resolve.ts';
import type { OldSite } from './old/site.ts';

/** A React file of the new site that is rendered by itself: a page, or a component that guides use. */
export interface Entry {
  /** The absolute path of the old file that has its code. */
  source: string;
  /** The tag, for a component. */
  name?: string;
}

/** The new site as it takes shape in memory. Old files have absolute paths, and new ones are from the new folder. */
export interface Move {
  old: OldSite;
  /** The absolute path of the new folder. */
  to: string;
  files: Contents;
  /** Where old folders and files go. The deepest that holds a file decides. */
  places: Map<string, string>;
  /** The old file of each new one. */
  sources: Map<string, string>;
  /** The guides, scripts and style sheets whose paths are to be repaired. It grows as they name others. */
  toRepair: Set<string>;
  /** The old files that each old script imports. */
  imports: Map<string, string[]>;
  entries: Map<string, Entry>;
  /** The packages that the new site imports, each with the first old file that does. */
  packages: Map<string, string>;
  /** Generated guides that a reference replaces, each with its URL there. */
  replaced: Map<string, string>;
  /** The specs that guides import as data or name by URL, by id: each a new file, or that URL with its old guide. */
  guideSpecs: Map<string, { source: string; namedIn?: string }>;
  /** By URL: a spec's new file, or why there is none. */
  downloads: Map<string, string | Error>;
  progress: Progress;
  /** The report. Its files are from the old site's folder. */
  notes: Diagnostic[];
}

export function createMove(old: OldSite, to: string, progress: Progress): Move {
  const maps = { files: new Map(), places: new Map(), sources: new Map(), imports: new Map(), entries: new Map() };
  return {
    old,
    to,
    ...maps,
    packages: new Map(),
    replaced: new Map(),
    guideSpecs: new Map(),
    downloads: new Map(),
    progress,
    toRepair: new Set(),
    notes: [],
  };
}

export const pathFrom = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, '/');

/** Reports what was not carried over. Without a file, it is a setting. */
export function note(move: Move, file: string | undefined, message: string, remedy: string): void {
  move.notes.push(
    warning('not-moved', { file: file ? pathFrom(move.old.root, file) : move.old.file }, message, remedy),
  );
}

/** Where a file lies that belongs to none of the site's folders. Nothing there is published by itself. */
export const importedPlace = (move: Move, file: string): string =>
  `imported/${pathFrom(move.old.root, file).replace(/^(?:\.\.\/)+/, '')}`;

export function placeOf(move: Move, file: string): string {
  for (let folder = file; dirname(folder) !== folder; folder = dirname(folder)) {
    const place = move.places.get(folder);
    if (place !== undefined) return posix.join(place, pathFrom(folder, file));
  }
  const path = pathFrom(move.old.root, file);
  // Any other file keeps its path, unless Gatefold gives that path a meaning.
  const isTaken = /^(?:\.\.|content|pages|blogs?|specs|locales|versions|theme|out)\/|^(?:package\.json|sidebars\.)/;
  return isTaken.test(path) ? importedPlace(move, file) : path;
}

/** Copies a file as it is, and gives its new path. */
export function copy(move: Move, file: string, place: string = placeOf(move, file)): string {
  if (move.sources.get(place) !== file) move.files.set(place, readFileSync(file));
  move.sources.set(place, file);
  return place;
}

/** Copies a file, and later repairs the paths in it. */
export function carry(move: Move, file: string): string {
  move.toRepair.add(file);
  return copy(move, file);
}

/** Every file under a folder, through symbolic links as Docusaurus goes, but hidden ones and installed packages. */
export function listFiles(move: Move, folder: string, isStatic = false, above: string[] = []): string[] {
  if (!isFolder(folder)) return [];
  const real = realpathSync(folder);
  if (real === move.to || above.some((other) => isInside(real, other))) return [];
  return readdirSync(folder)
    .filter((name) => !isHidden(isStatic ? `static/${name}` : name) && (isStatic || name !== 'node_modules'))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => (isFile(path) ? path : listFiles(move, path, isStatic, [...above, real])));
}

/** A new file's text, with no byte-order mark and LF line ends. */
export function textAt(move: Move, place: string): string {
  const content = move.files.get(place) ?? '';
  return (typeof content === 'string' ? content : new TextDecoder().decode(content)).replace(/\r\n?/g, '\n');
}

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
