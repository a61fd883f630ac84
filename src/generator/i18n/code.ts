import * as z from 'zod/mini';
import { parseData } from '../data/index.ts';
import { type Diagnostic, error, unreadableFile } from '../diagnostics.ts';
import type { SiteFolder } from '../sources/folder.ts';

/** Docusaurus's format. `source` is Gatefold's addition: the text that `message` was translated from. */
const catalogue = z.record(z.string(), z.looseObject({ message: z.string(), source: z.optional(z.string()) }));

export type CodeEntries = Map<string, z.output<typeof catalogue>[string]>;

export const codeFileOf = (locale: string): string => `locales/${locale}/code.json`;

/** Reads a locale's `code.json`, empty entries included, and adds to `faults` what is wrong with it. */
export function readCodeEntries(folder: SiteFolder, locale: string, faults: Diagnostic[]): CodeEntries {
  const file = codeFileOf(locale);
  if (!folder.isFile(file)) return new Map();
  const source = folder.read(file);
  if (source.text === undefined) faults.push(unreadableFile({ file }, source));
  const { value, diagnostics, lineOf } = parseData(file, source.text ?? '');
  const { data = {}, error: fault } = catalogue.safeParse(value ?? {});
  faults.push(...diagnostics);
  if (fault) {
    const at = { file, line: lineOf(fault.issues[0]?.path.map(String) ?? []) };
    faults.push(error('invalid-catalogue', at, 'This is no translation.', 'Write { "id": { "message": "Text" } }.'));
  }
  return new Map(Object.entries(data));
}
