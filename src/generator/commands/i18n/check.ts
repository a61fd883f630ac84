import { type Diagnostic, type Location, warning } from '../../diagnostics.ts';
import { madeFrom, readCatalogues } from '../../i18n/catalogue.ts';
import { differencesOf } from '../../i18n/structure.ts';
import { readUiCatalogue } from '../../i18n/ui.ts';
import { readTypedTree } from '../../markdown/typed-tree.ts';
import type { Plan } from '../../plan.ts';
import { readTranslatedGuide, translatedFiles } from './guide-files.ts';

const remedy = 'Make it the same as the original in all but its words and the comments in its code.';

/** Warns of each translation that differs from what it was made from in its headings, links, variables, directives or code. */
export function checkTranslations({
  sources: { folder, config, versions, standalone },
  components,
}: Plan): Diagnostic[] {
  const sets = [...versions, ...standalone.sets].filter(({ name }) => name === undefined).map(({ folders }) => folders);
  const report = (at: Location, problem: string): Diagnostic =>
    warning('translation-differs', at, `This translation ${problem}.`, remedy);
  const compare = (source: string, translation: string, place: () => Location): Diagnostic[] =>
    /[#[`{<:]/.test(source + translation)
      ? differencesOf(readTypedTree(source), readTypedTree(translation)).map(({ problem }) => report(place(), problem))
      : [];

  return config.locales.slice(1).flatMap((locale) => {
    const stored = sets.flatMap((set) =>
      translatedFiles(folder, locale, set).map((path) => readTranslatedGuide(folder, locale, set, path)),
    );
    const guides = stored.flatMap(({ file, text, earlier, original, recorded, isDraft }) => {
      // A stale translation whose source is not on record differs for a reason that `i18n status` gives.
      const source = recorded ? earlier : original;
      if (source === undefined || text === undefined || isDraft) return [];
      const differences = differencesOf(readTypedTree(source, file, components), readTypedTree(text, file, components));
      return differences.map(({ line = 1, problem }) => report({ file, line }, problem));
    });
    const entries = readCatalogues(folder, `locales/${locale}`).flatMap(({ file, entries, lineOf }) =>
      entries
        .filter(({ translation }) => translation !== '')
        .flatMap((entry) =>
          compare(madeFrom(entry), entry.translation, () => ({ file, line: lineOf([entry.key, 'translation']) })),
        ),
    );
    const file = `locales/${locale}/ui.json`;
    const { labels, lineOf } = readUiCatalogue(file, folder.read(file).text ?? '');
    const inLabels = Object.entries(labels).flatMap(([source, text]) =>
      compare(source, text, () => ({ file, line: lineOf(['labels', source]) })),
    );
    return [...guides, ...entries, ...inLabels];
  });
}
