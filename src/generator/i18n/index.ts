import { getKey } from '../../shared/openapi.ts';
import { type Diagnostic, unreadableFile } from '../diagnostics.ts';
import { fingerprintOf } from '../hash.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { readCatalogues } from './catalogue.ts';
import { type SpecTranslator, specTranslator } from './specs.ts';
import { readUiCatalogue } from './ui.ts';

/** All that one locale's catalogues translate. Guides are translated by files of their own. */
export interface Translations {
  /** Replacements for the theme's text, by key. */
  strings: Record<string, string>;
  /** The translation of the site's own text, if there is one. Site variables are not filled in. */
  label(text: string): string | undefined;
  translateSpec: SpecTranslator;
  /** Changes whenever `translateSpec` may give another result. Absent when there is no catalogue. */
  specsKey?: string;
  diagnostics: Diagnostic[];
}

/** `localeFolder` is `locales/<code>`, or the same in a snapshot. It need not exist. */
export function readTranslations(
  folder: SiteFolder,
  localeFolder: string,
  variables: Record<string, string>,
): Translations {
  const file = `${localeFolder}/ui.json`;
  const source = folder.isFile(file) ? folder.read(file) : { text: '' };
  const ui = readUiCatalogue(file, source.text ?? '');
  if ('problem' in source) ui.diagnostics.push(unreadableFile({ file }, source));
  const catalogues = readCatalogues(folder, localeFolder);
  const texts = catalogues.flatMap((catalogue) => [catalogue.file, catalogue.text]);
  return {
    strings: ui.strings,
    label: (text) => getKey(ui.labels, text),
    translateSpec: specTranslator(catalogues, variables),
    specsKey: texts.length > 0 ? fingerprintOf(variables, ...texts) : undefined,
    diagnostics: [ui, ...catalogues].flatMap((part) => part.diagnostics),
  };
}
