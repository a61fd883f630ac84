import * as z from 'zod/mini';
import { parseData } from '../../data/index.ts';
import { type Diagnostic, error } from '../../diagnostics.ts';
import { piecesOf } from '../../i18n/units/pieces.ts';
import { type Unit, unitId } from '../../i18n/units/unit.ts';
import type { SiteFolder } from '../../sources/folder.ts';
import { type CodeText, listCodeTexts } from './code-texts.ts';
import type { Finding, Review } from './review.ts';

/** Docusaurus's format. `source` is Gatefold's addition: the text that `message` was translated from. */
const catalogue = z.record(z.string(), z.looseObject({ message: z.string(), source: z.optional(z.string()) }));

type Entries = Map<string, z.output<typeof catalogue>[string]>;

function readEntries(folder: SiteFolder, file: string, faults: Diagnostic[]): Entries {
  if (!folder.isFile(file)) return new Map();
  const source = folder.read(file);
  if (source.text === undefined) faults.push(error('unreadable-file', { file }, source.problem, source.remedy));
  const { value, diagnostics, lineOf } = parseData(file, source.text ?? '');
  const { data = {}, error: fault } = catalogue.safeParse(value ?? {});
  faults.push(...diagnostics);
  if (fault) {
    const at = { file, line: lineOf(fault.issues[0]?.path.map(String) ?? []) };
    faults.push(error('invalid-catalogue', at, 'This is no translation.', 'Write { "id": { "message": "Text" } }.'));
  }
  return new Map(Object.entries(data));
}

function reviewCode(locale: string, file: string, held: Entries, texts: Map<string, CodeText>): Review {
  const all = [...texts].map(([id, text]) => {
    const { message = '', source = text.message } = held.get(id) ?? {};
    const state: Unit['state'] = message.trim() === '' ? 'missing' : source === text.message ? 'current' : 'stale';
    return { id, text, message, source, state, unit: unitId('code', id, text.message) };
  });
  const orphans = [...held].filter(([id, { message }]) => !texts.has(id) && message.trim() !== '');
  const findings: Finding[] = [
    ...all.flatMap(({ id, text, state }) =>
      state === 'current'
        ? []
        : { state, locale, file, entry: id, source: id === text.message ? undefined : text.message },
    ),
    ...orphans.map(([entry]) => ({ state: 'orphaned' as const, locale, file, entry })),
  ];
  const units = (): Unit[] =>
    all.map(({ unit, text, message, source, state }) => ({
      id: unit,
      file,
      context: text.description ?? `a text of ${text.file}`,
      state,
      source: piecesOf(text.message),
      translation: state === 'missing' ? undefined : piecesOf(message),
      previous: state === 'stale' ? piecesOf(source) : undefined,
    }));
  const print = (entries: Entries): string => `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
  const rewrite: Review['rewrite'] = ({ accept, given }) => {
    const entries: Entries = new Map([...held].filter(([id, { message }]) => texts.has(id) || message.trim() !== ''));
    for (const { id, text, message, source, state, unit } of all) {
      const translation = given?.get(unit);
      const isBehind = state === 'stale' && !accept && translation === undefined;
      entries.set(id, { ...held.get(id), message: translation ?? message, source: isBehind ? source : text.message });
    }
    return print(entries) === print(held) ? [] : [[file, print(entries)]];
  };
  return { file, findings, units, rewrite };
}

/** Gives the function that reviews a locale's `code.json`. The default locale's rewords the texts of the code. */
export function codeReviewer(folder: SiteFolder, language: string, faults: Diagnostic[]): (locale: string) => Review {
  const fileOf = (locale: string): string => `locales/${locale}/code.json`;
  const texts = listCodeTexts(folder);
  for (const [id, { message }] of readEntries(folder, fileOf(language), faults)) {
    if (message) texts.set(id, { file: fileOf(language), ...texts.get(id), message });
  }
  return (locale) => reviewCode(locale, fileOf(locale), readEntries(folder, fileOf(locale), faults), texts);
}
