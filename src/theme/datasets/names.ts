// A choice is a query string, `datasets=A,B&others=hide`: the same text in storage and in a link.
import type { Dataset } from '../model.ts';
import type { StringsOf } from '../strings/index.ts';

export interface Settings {
  /** Where the choice is stored. */
  key: string;
  datasets: Dataset[];
  strings: StringsOf<'mine.'>;
}

/** What head.tsx wrote. It is looked up each time, since a page that is swapped in may be in another language. */
export function settingsTag(): HTMLMetaElement | null {
  return document.querySelector('meta[name="gatefold:datasets"]');
}

export function readSettings(): Settings {
  return JSON.parse(settingsTag()?.dataset.settings as string);
}

export function typedNames(choice: string): string[] {
  return new URLSearchParams(choice).get('datasets')?.split(',') ?? [];
}

/** The site's own name for one that was typed, in any letter case. */
export function knownName(typed: string, datasets: Dataset[]): string | undefined {
  const all = datasets.flatMap(({ name, variants }) => [name, ...variants]);
  return all.includes(typed) ? typed : all.find((name) => name.toLowerCase() === typed.trim().toLowerCase());
}

/** A dataset stands for all its variants, and any variant gives the fields that name only the dataset. */
export function givenNames(choice: string, datasets: Dataset[]): string[] {
  const names = typedNames(choice).map((typed) => knownName(typed, datasets));
  return datasets.flatMap(({ name, variants }) => {
    const given = variants.filter((variant) => names.includes(name) || names.includes(variant));
    return names.includes(name) || given[0] ? [name, ...given] : [];
  });
}

export function hides(choice: string): boolean {
  return new URLSearchParams(choice).get('others')?.toLowerCase() === 'hide';
}
