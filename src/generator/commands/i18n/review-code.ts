import type { Diagnostic } from '../../diagnostics.ts';
import { type CodeEntries, codeFileOf, readCodeEntries } from '../../i18n/code.ts';
import { piecesOf } from '../../i18n/units/pieces.ts';
import { type Unit, unitId } from '../../i18n/units/unit.ts';
import type { SiteFolder } from '../../sources/folder.ts';
import { type CodeText, listCodeTexts } from './code-texts.ts';
import type { Finding, Review } from './review.ts';

function reviewCode(locale: string, file: string, held: CodeEntries, texts: Map<string, CodeText>): Review {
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
  const print = (entries: CodeEntries): string => `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
  const rewrite: Review['rewrite'] = ({ accept, given }) => {
    const entries: CodeEntries = new Map(
      [...held].filter(([id, { message }]) => texts.has(id) || message.trim() !== ''),
    );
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
  const texts = listCodeTexts(folder);
  for (const [id, { message }] of readCodeEntries(folder, language, faults)) {
    if (message) texts.set(id, { file: codeFileOf(language), ...texts.get(id), message });
  }
  return (locale) => reviewCode(locale, codeFileOf(locale), readCodeEntries(folder, locale, faults), texts);
}
