import type { Dataset } from '../model.ts';
import type { StringsOf } from '../strings/index.ts';

export interface Settings {
  /** Where the choice is stored. */
  key: string;
  datasets: Dataset[];
  /** For each name, the selector of the fields that it gives. */
  selectors: [name: string, selector: string][];
  strings: StringsOf<'mine.'>;
}

/** What head.tsx wrote. It is looked up each time, since a page that is swapped in may be in another language. */
export function settingsTag(): HTMLMetaElement | null {
  return document.querySelector('meta[name="gatefold:datasets"]');
}

export function readSettings(): Settings {
  return JSON.parse(settingsTag()?.dataset.settings as string);
}
