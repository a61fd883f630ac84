import { asked, stored } from '../client/early/choices.ts';
import { hides, named, typedNames } from '../dataset-names.ts';
import { readSettings, settingsTag } from './settings.ts';

/** Applies the first of the choices that names one of the site's datasets. */
export type Apply = (...choices: (string | null | undefined)[]) => void;

/**
 * Applies "My datasets" before the first paint. A choice becomes a style sheet, so the filter needs no pass over the
 * page and holds for every page that is swapped in.
 */
export function applyDatasetsEarly(): void {
  if (!settingsTag()) return;
  const { key, selectors } = readSettings();
  const root = document.documentElement.dataset;
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);
  let applied = '';

  const mineIn = (choice?: string | null): string =>
    `${typedNames(choice ?? '').flatMap((typed) => named(typed, selectors) ?? [])}`;
  const apply: Apply = (...choices) => {
    const choice = choices.find((one) => mineIn(one));
    const rules = choice ? (settingsTag() as HTMLMetaElement).content.split('%%').join(mineIn(choice)) : '';
    if (choice) root.datasets = hides(choice) ? 'hide' : 'mark';
    else delete root.datasets;
    if (rules !== applied) sheet.replaceSync(rules);
    applied = rules;
  };

  (self as { gatefoldDatasets?: Apply }).gatefoldDatasets = apply;
  apply(asked('datasets') === null ? stored(key, 'sessionStorage') : location.search, stored(key));
}
