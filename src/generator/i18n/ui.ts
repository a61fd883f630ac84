import { entriesOf, isObject, objectFrom, type Value } from '../../shared/openapi.ts';
import { parseData } from '../data/index.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';

export const uiSections = ['strings', 'labels'] as const;

export type UiTexts = Record<(typeof uiSections)[number], Record<string, string>>;

/** `strings` replaces the theme's text, by key. `labels` translates the site's own, by its source text. */
export interface UiCatalogue extends UiTexts {
  diagnostics: Diagnostic[];
  lineOf(path: string[]): number;
}

/** Reads a `ui.json`, empty entries included. */
export function readUiEntries(file: string, text: string): UiCatalogue {
  const { value, diagnostics, lineOf } = parseData(file, text);
  const catalogue: UiCatalogue = { strings: {}, labels: {}, diagnostics, lineOf };
  const refuse = (path: string[], message: string, remedy: string): [] => {
    diagnostics.push(error('invalid-catalogue', { file, line: lineOf(path) }, message, remedy));
    return [];
  };
  const shape = 'Write { "labels": { "Source text": "Translation" }, "strings": { "key": "Text" } }.';
  if (value && !isObject(value)) refuse([], 'The catalogue must be an object.', shape);
  for (const [name, entries] of entriesOf<Value>(isObject(value) ? value : {})) {
    const section = uiSections.find((known) => known === name);
    if (!section) refuse([name], `A catalogue has no section "${name}".`, suggest(name, uiSections, shape));
    else if (!isObject(entries)) refuse([name], `"${name}" must be an object.`, shape);
    else {
      catalogue[section] = objectFrom(
        entriesOf<Value>(entries).flatMap(([key, entry]): [string, string][] =>
          typeof entry === 'string'
            ? [[key, entry]]
            : refuse([name, key], `"${key}" must be text.`, 'Put it in quotes.'),
        ),
      );
    }
  }
  return catalogue;
}

/** Reads what a `ui.json` translates. */
export function readUiCatalogue(file: string, text: string): UiCatalogue {
  const { strings, labels, ...rest } = readUiEntries(file, text);
  const filled = (entries: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(entries).filter(([, entry]) => entry.trim() !== ''));
  return { strings: filled(strings), labels: filled(labels), ...rest };
}
