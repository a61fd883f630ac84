// Reads the two sides of a comparison. Each goes through the reader that a build uses, and so through its filter.

import { existsSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { remember } from '../../../shared/memo.ts';
import { type Diagnostic, error } from '../../diagnostics.ts';
import type { Side } from '../../diff/index.ts';
import type { Viewer } from '../../gate/marks.ts';
import { isDataName, isHidden, isSetAside } from '../../gate/names.ts';
import { documentOf, isRootDocument, locator, type ReadOptions, readSpec } from '../../openapi/read/index.ts';
import { recordedSpecsFolder } from '../../releases/layout.ts';
import type { SiteFolder } from '../../sources/folder.ts';
import { gitFiles, gitText } from '../../sources/git.ts';
import type { FileText, ReadFile } from '../../sources/read.ts';
import { readText } from '../../sources/text.ts';

/** Reads each file once. */
function kept(read: ReadFile): ReadFile {
  const texts = new Map<string, FileText>();
  return (file) => remember(texts, file, read);
}

const absent = (problem: string): FileText => ({ problem, remedy: 'Correct the path.', absent: true });

/** For files that the command line names, from the current folder. */
export const plainReader = (): ReadFile =>
  kept((file) => (existsSync(resolve(file)) ? readText(file, resolve(file)) : absent(`"${file}" does not exist.`)));

/** A spec's warnings are for `check` to report. */
export function readSide(file: string, options: ReadOptions, errors: Diagnostic[]): Side | undefined {
  const read = kept(options.read);
  const spec = readSpec(file, { ...options, read });
  errors.push(...spec.diagnostics.filter(({ severity }) => severity === 'error'));
  const document = documentOf(spec);
  return document && { document, locate: locator(spec, read) };
}

/** The specs of a release, by id. */
export function recordedSides(
  folder: SiteFolder,
  name: string,
  viewer: Viewer,
  errors: Diagnostic[],
): Map<string, Side> {
  const home = recordedSpecsFolder(name);
  const files = folder.names(home).filter((file) => file.endsWith('.json') && !isHidden(file));
  if (files.length === 0) {
    errors.push(
      error('invalid-release', { file: home }, `The specs of release ${name} are missing.`, 'Restore this folder.'),
    );
  }
  return new Map(
    files.flatMap((file) => {
      const side = readSide(
        `${home}/${file}`,
        { read: folder.read, variables: {}, viewer: { ...viewer, declared: undefined } },
        errors,
      );
      return side ? [[posix.parse(file).name, side]] : [];
    }),
  );
}

export interface TodaysFiles {
  /** Each spec's root file, by id. */
  files: Map<string, string>;
  /** Every file that the specs are read from. */
  parts: string[];
}

/** The specs as they were at a git ref: today's, by id, and any in `specs/` that is gone since. */
export function committedSides(
  folder: SiteFolder,
  ref: string,
  { files, parts }: TodaysFiles,
  options: Omit<ReadOptions, 'read'>,
  errors: Diagnostic[],
): Map<string, Side> {
  const commit = gitText(
    folder.root,
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${ref}^{commit}`,
  )?.trim();
  if (!commit) {
    const remedy = 'Name a branch, a tag or a commit. In CI, fetch it first: "fetch-depth: 0" in actions/checkout.';
    errors.push(error('unknown-ref', { file: '.' }, `git knows no "${ref}" here.`, remedy));
    return new Map();
  }
  const nameOf = (file: string): string => `${commit}:./${folder.targetOf(file) ?? file}`;
  // A spec may have thousands of files, and most of today's were there at the ref too.
  const known = gitFiles(folder.root, parts.map(nameOf));
  const read = kept((file) => {
    const text = known.get(nameOf(file)) ?? gitText(folder.root, 'cat-file', 'blob', nameOf(file));
    return text === undefined ? absent(`"${file}" does not exist at ${ref}.`) : { text };
  });
  const gone = (gitText(folder.root, 'ls-tree', '-r', '-z', '--name-only', commit, '--', 'specs') ?? '')
    .split('\0')
    .filter((file) => isDataName(file) && !isHidden(file) && !isSetAside(file) && !folder.isFile(file))
    .filter((file) => isRootDocument(read(file).text ?? ''));
  const present = [...files].filter(([, file]) => read(file).text !== undefined);
  const fresh = [...files.keys()].filter((id) => !present.some(([other]) => other === id));
  // One file that went and one that came are one spec under a new name.
  const idOf = (file: string): string => {
    const { name } = posix.parse(file);
    return (
      (gone.length === 1 && fresh.length === 1 && fresh[0]) || (files.has(name) && !fresh.includes(name) ? file : name)
    );
  };
  const faults: Diagnostic[] = [];
  const sides = [...present, ...gone.map((file) => [idOf(file), file] as const)].flatMap(([id, file]) => {
    const side = readSide(
      file,
      { ...options, read, viewer: options.viewer && { ...options.viewer, declared: undefined } },
      faults,
    );
    return side ? [[id, side] as const] : [];
  });
  // The line is not one of today's file.
  errors.push(...faults.map((one) => ({ ...one, line: undefined, message: `At ${ref}: ${one.message}` })));
  return new Map(sides);
}
