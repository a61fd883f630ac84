// A choice is a query string, `datasets=A,B&others=hide`: the same text in storage and in a link.
import type { Dataset } from './model.ts';

export function typedNames(choice: string): string[] {
  return new URLSearchParams(choice).get('datasets')?.split(',') ?? [];
}

export function allNames(datasets: Dataset[]): string[] {
  return datasets.flatMap(({ name, variants }) => [name, ...variants]);
}

/** Looks up a name that was typed in any letter case. The exact one comes first. */
export function named(typed: string, entries: [name: string, value: string][]): string | undefined {
  return (entries.find(([name]) => name === typed) ??
    entries.find(([name]) => name.toLowerCase() === typed.trim().toLowerCase()))?.[1];
}

/** The site's own spelling of a name. */
export function knownName(typed: string, datasets: Dataset[]): string | undefined {
  return named(
    typed,
    allNames(datasets).map((name) => [name, name]),
  );
}

/** A dataset stands for all its variants, and any variant gives the fields that name only the dataset. */
export function givenNames(chosen: string[], datasets: Dataset[]): string[] {
  const names = chosen.map((typed) => knownName(typed, datasets));
  return datasets.flatMap(({ name, variants }) => {
    const given = variants.filter((variant) => names.includes(name) || names.includes(variant));
    return names.includes(name) || given[0] ? [name, ...given] : [];
  });
}

export function hides(choice: string): boolean {
  return new URLSearchParams(choice).get('others')?.toLowerCase() === 'hide';
}

/** The value of `data-dataset`, by which "My datasets" finds a row. */
export function datasetTokens(datasets: string[]): string | undefined {
  return datasets.map(encodeURIComponent).join(' ') || undefined;
}
