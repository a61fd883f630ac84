import { posix } from 'node:path';
import { remember } from '../../../shared/memo.ts';
import { decodePercents, type Value } from '../../../shared/openapi.ts';
import { type Data, parseOnce } from '../../data/index.ts';
import type { Diagnostic, Location } from '../../diagnostics.ts';
import type { FileText, ReadFile } from '../../sources/read.ts';
import type { Place } from './place.ts';

/** The files of one spec, each read once. */
export interface SpecFiles {
  text(file: string): FileText;
  /** Undefined when the file cannot be read or parsed. */
  value(file: string): Value | undefined;
  spellings(file: string): Data['spellings'];
  locate(file: string, path: string[]): Location;
  /** Whether a file may give a part of itself another address. */
  hasIds(file: string): boolean;
  /** The characters of all that were read. */
  length(): number;
}

/** Each file's own faults are added to `diagnostics` when it is first parsed. */
export function specFiles(read: ReadFile, diagnostics: Diagnostic[] = []): SpecFiles {
  const texts = new Map<string, FileText>();
  const opened = new Map<string, Data | undefined>();
  const withIds = new Map<string, boolean>();
  let length = 0;

  function text(file: string): FileText {
    return remember(texts, file, () => {
      const result = read(file);
      length += result.text?.length ?? 0;
      return result;
    });
  }

  function open(file: string): Data | undefined {
    if (opened.has(file)) return opened.get(file);
    const source = text(file).text;
    const data = source === undefined ? undefined : parseOnce(file, source);
    opened.set(file, data);
    for (const diagnostic of data?.diagnostics ?? []) diagnostics.push(diagnostic);
    return data;
  }

  return {
    text,
    hasIds: (file) => remember(withIds, file, () => /\$(id|self)\b/.test(text(file).text ?? '')),
    length: () => length,
    value: (file) => open(file)?.value,
    spellings: (file) => open(file)?.spellings,
    locate: (file, path) => ({ file, line: path.length === 0 ? 1 : open(file)?.lineOf(path) }),
  };
}

export function isRemote(reference: string): boolean {
  return /^([a-z][a-z\d+.-]+:|\/\/)/i.test(reference);
}

/** The file that a reference names, relative to the site folder. */
export function fileOf(reference: string, at: Place): string {
  const name = decodePercents(reference.split('#', 1)[0] ?? '').replaceAll('\\', '/');
  if (name === '') return at.file;
  return name.startsWith('/') ? name : posix.join(posix.dirname(at.file), name);
}
