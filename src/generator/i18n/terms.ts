import { entriesOf, isObject, textOfValue, type Value } from '../../shared/openapi.ts';
import { parseData } from '../data/index.ts';
import { type Diagnostic, error, unreadableFile } from '../diagnostics.ts';
import { escapeRegExp } from '../regexp.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { comparable } from './catalogue.ts';
import { type Piece, wordsOf } from './units/pieces.ts';

/** A word of the site, with the ways in which a locale may translate it. */
export interface Term {
  term: string;
  translations: string[];
}

export interface Terms {
  all: Term[];
  /** The terms that a source text uses. Of two that overlap, the longer counts. */
  usedIn(source: Piece[]): Term[];
  diagnostics: Diagnostic[];
}

const folded = (text: string): string => comparable(text).toLowerCase();

/** Reads `locales/<code>/terms.yaml`, if there is one. */
export function readTerms(folder: SiteFolder, locale: string): Terms {
  const file = `locales/${locale}/terms.yaml`;
  const source = folder.isFile(file) ? folder.read(file) : { text: '' };
  const { value, diagnostics, lineOf } = parseData(file, source.text ?? '');
  if ('problem' in source) diagnostics.push(unreadableFile({ file }, source));
  const refuse = (path: string[], message: string): [] => {
    const remedy = 'Write each line as "term: translation", or "term: [one translation, another]".';
    diagnostics.push(error('invalid-catalogue', { file, line: lineOf(path) }, message, remedy));
    return [];
  };
  if (value && !isObject(value)) refuse([], 'The terms must be a map.');
  const all = entriesOf<Value>(isObject(value) ? value : {}).flatMap(([term, given]): Term[] => {
    const list = Array.isArray(given) ? given : [given];
    if (list.length === 0 || list.some((one) => !one || isObject(one)))
      return refuse([term], `"${term}" has no translation.`);
    return [{ term: comparable(term), translations: list.map((one) => comparable(textOfValue(one))) }];
  });
  const byName = new Map(all.map((one) => [folded(one.term), one]));
  const names = [...byName.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  // Only a word in Latin letters has borders, and a plural.
  const pattern = new RegExp(`(?<![a-z_-])(${names.join('|') || '(?!)'})(?:e?s)?(?![a-z_-])`, 'g');
  const usedIn = (pieces: Piece[]): Term[] => [
    ...new Set([...folded(wordsOf(pieces)).matchAll(pattern)].flatMap(([, name = '']) => byName.get(name) ?? [])),
  ];
  return { all, usedIn, diagnostics };
}

/** A term may also be left as it is, as in the name of a dataset. */
export function keepsTo({ term, translations }: Term, translation: Piece[]): boolean {
  const words = folded(wordsOf(translation));
  return [...translations, term].some((one) => words.includes(folded(one)));
}
