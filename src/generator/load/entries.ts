import { posix } from 'node:path';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { isMap, type Typed } from '../markdown/front-matter/kinds.ts';
import { readYaml } from '../markdown/front-matter/yaml.ts';
import type { SiteFolder } from '../sources/folder.ts';

/** An author or a tag, as `authors.yml`, `tags.yml` or a post's front matter has it. */
export interface Entry {
  /** Its key in that file. A post may give only this. */
  key?: string;
  fields: Record<string, Typed>;
  at: Location;
}

export const textIn = (typed: Typed | undefined): string | undefined =>
  typeof typed === 'string' && typed !== '' ? typed : undefined;

/** A map with its keys in lower case, so that `Name` and `GitHub` are read as they were meant. */
export function withLowerKeys<Value>(map: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key.toLowerCase(), value]));
}

/** Reports a file that would be one of `names` but for its letter case. */
function refuseMisnamed(folder: SiteFolder, stem: string, names: string[]): Diagnostic[] {
  const parent = posix.dirname(stem);
  return folder.names(parent).flatMap((name) => {
    if (!names.includes(posix.join(parent, name.toLowerCase()))) return [];
    const message = 'This file is not read, since letter case matters.';
    return error(
      'unreadable-file',
      { file: posix.join(parent, name) },
      message,
      `Rename it to "${name.toLowerCase()}".`,
    );
  });
}

function readFile(folder: SiteFolder, stem: string, diagnostics: Diagnostic[]): Entry[] {
  const names = ['yml', 'yaml', 'json'].map((extension) => `${stem}.${extension}`);
  const file = names.find(folder.isFile);
  if (!file) {
    diagnostics.push(...refuseMisnamed(folder, stem, names));
    return [];
  }
  const source = folder.read(file);
  const read = source.text === undefined ? { ...source, line: 1 } : readYaml(`\n${source.text}`);
  if ('problem' in read) {
    const message = source.text === undefined ? read.problem : `This file ${read.problem}.`;
    diagnostics.push(error('invalid-yaml', { file, line: read.line }, message, read.remedy));
    return [];
  }
  return Object.entries(read.values).flatMap(([key, fields]) => {
    const at = { file, line: read.lines[key] };
    if (fields === null || isMap(fields)) return { key, fields: withLowerKeys(fields ?? {}), at };
    const remedy = `Put them below it, indented, as in "${stem.endsWith('tags') ? 'label' : 'name'}: …".`;
    diagnostics.push(error('invalid-yaml', at, `"${key}" must hold keys and values.`, remedy));
    return [];
  });
}

/** The entries of a file, by key, with the words of its translation. Both are named without their extension. */
export function readEntries(
  folder: SiteFolder,
  stem: string,
  translation: string,
  diagnostics: Diagnostic[],
): Map<string, Entry> {
  const own = readFile(folder, translation, diagnostics);
  const merged = readFile(folder, stem, diagnostics).map((entry): [string, Entry] => {
    // A translation changes words, and never an address.
    const { permalink: _, page: __, ...words } = own.find(({ key }) => key === entry.key)?.fields ?? {};
    return [entry.key ?? '', { ...entry, fields: { ...entry.fields, ...words } }];
  });
  return new Map(merged);
}
