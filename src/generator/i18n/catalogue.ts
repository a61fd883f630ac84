import { posix } from 'node:path';
import { entriesOf, isObject, textOfValue, type Value } from '../../shared/openapi.ts';
import { parseOnce } from '../data/index.ts';
import { type Diagnostic, error, unreadableFile } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { quoteTypedText } from './typed.ts';

/** One text of a spec, with its translation. */
export interface Entry {
  key: string;
  source: string;
  /** The source that the translation was made from, once that has changed. */
  previous?: string;
  /** Empty until it is translated. */
  translation: string;
}

/** One `locales/<code>/specs/<id>.yaml`. */
export interface Catalogue {
  id: string;
  file: string;
  text: string;
  entries: Entry[];
  diagnostics: Diagnostic[];
  lineOf(path: string[]): number;
}

const fields = ['source', 'previous', 'translation'];

/** Texts are compared without what an editor or a YAML style may change unseen, such as a no-break space. */
export function comparable(text: string): string {
  return text
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .trim()
    .normalize();
}

/** An entry as it stands in a catalogue. */
export interface Held {
  catalogue: Catalogue;
  entry: Entry;
}

export function madeFrom(entry: Entry): string {
  return comparable(entry.previous ?? entry.source);
}

export function readCatalogue(file: string, typed: string): Catalogue {
  const { text, diagnostics } = quoteTypedText(file, typed);
  const { value, spellings, diagnostics: inSyntax, lineOf } = parseOnce(file, text);
  diagnostics.push(...inSyntax);
  const refuse = (path: string[], message: string, remedy: string): [] => {
    diagnostics.push(error('invalid-catalogue', { file, line: lineOf(path) }, message, remedy));
    return [];
  };
  const shape = 'Each entry is a key with "source" and "translation" indented under it.';
  if (value && !isObject(value)) refuse([], 'The catalogue must be a map of entries.', shape);
  const entries = entriesOf<Value>(isObject(value) ? value : {}).flatMap(([key, entry]): Entry[] => {
    if (!isObject(entry)) return refuse([key], `"${key}" is not an entry.`, shape);
    for (const [name, field] of Object.entries(entry)) {
      if (!fields.includes(name))
        return refuse([key, name], `An entry has no "${name}".`, suggest(name, fields, shape));
      if (isObject(field) || Array.isArray(field)) {
        return refuse([key, name], `"${name}" must be text.`, 'Put quotes around it, or write it under "|-".');
      }
    }
    const [source, previous, translation = ''] = fields.map((name) =>
      (entry[name] ?? null) === null ? undefined : (spellings?.get(entry)?.get(name) ?? textOfValue(entry[name])),
    );
    if (source === undefined) return refuse([key], `"${key}" has no "source".`, shape);
    return [{ key, source, previous, translation: translation.trim() === '' ? '' : translation }];
  });
  return { id: posix.parse(file).name, file, text, entries, diagnostics, lineOf };
}

/** The spec catalogues in a locale's folder, such as `locales/ja`. */
export function readCatalogues(folder: SiteFolder, localeFolder: string): Catalogue[] {
  const names = folder.names(`${localeFolder}/specs`).filter((name) => /^[^.].*\.ya?ml$/i.test(name));
  return names.map((name) => {
    const file = `${localeFolder}/specs/${name}`;
    const source = folder.read(file);
    const catalogue = readCatalogue(file, source.text ?? '');
    if (source.text === undefined) {
      catalogue.diagnostics.push(unreadableFile({ file }, source));
    }
    return catalogue;
  });
}
