import { asked, stored } from '../client/early/choices.ts';

/** What head.tsx wrote. It is looked up each time, since a page that is swapped in may be in another language. */
function settings(): HTMLMetaElement | null {
  return document.querySelector('meta[name="gatefold:datasets"]');
}

/**
 * Applies "My datasets" before the first paint. A choice, which is a query string, becomes a style sheet, so the filter
 * needs no pass over the page and holds for every page that is swapped in.
 */
export function applyDatasetsEarly(): void {
  const key = settings()?.dataset.key;
  if (!key) return;
  const root = document.documentElement.dataset;
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets.push(sheet);

  const apply = (choice: string): void => {
    const parameters = new URLSearchParams(choice);
    const names = parameters.get('datasets')?.split(',');
    const meta = settings();
    if (!names?.[0] || !meta) {
      delete root.datasets;
      sheet.replaceSync('');
      return;
    }
    // A dataset stands for all its variants, and any variant gives the fields that name only the dataset.
    for (const [dataset, ...variants] of JSON.parse(meta.dataset.groups as string) as [string, ...string[]][]) {
      if (names.includes(dataset)) names.push(...variants);
      else if (variants.some((variant) => names.includes(variant))) names.push(dataset);
    }
    root.datasets = parameters.get('others') === 'hide' ? 'hide' : 'mark';
    const mine = names.map((name) => `[data-dataset~="${encodeURIComponent(name)}"]`);
    sheet.replaceSync(meta.content.split('%%').join(`${mine}`));
  };

  (self as { gatefoldDatasets?: typeof apply }).gatefoldDatasets = apply;
  // A shared link outranks the stored choice.
  apply(asked('datasets') === null ? (stored(key) ?? '') : location.search);
}
