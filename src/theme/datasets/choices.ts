// Reads and changes the two choices. Each change starts from storage, where another tab may have just written.
import { useSyncExternalStore } from 'react';
import { readStored, type StorageArea, writeStored } from '../client/storage.ts';
import { givenNames, hides, knownName, typedNames } from '../dataset-names.ts';
import type { Dataset } from '../model.ts';
import { applyChoice } from './apply.ts';
import { readSettings } from './settings.ts';

export interface Choice {
  /** Variants, and the datasets that have none. */
  ticked: string[];
  /** Names that this site does not have. They are kept, since it may have them again. */
  unknown: string[];
  hide: boolean;
}

export function leavesOf({ name, variants }: Dataset): string[] {
  return variants.length > 0 ? variants : [name];
}

function parse(text: string): Choice {
  const { datasets } = readSettings();
  const given = givenNames(typedNames(text), datasets);
  return {
    ticked: datasets.flatMap(leavesOf).filter((leaf) => given.includes(leaf)),
    unknown: typedNames(text).filter((name) => name.trim() && !knownName(name, datasets)),
    hide: hides(text),
  };
}

/** The fewest names for what is ticked. */
export function namesOf({ ticked }: Choice): string[] {
  return readSettings().datasets.flatMap((dataset) => {
    const leaves = leavesOf(dataset).filter((leaf) => ticked.includes(leaf));
    return leaves.length === leavesOf(dataset).length ? dataset.name : leaves;
  });
}

export function print(choice: Choice): string {
  const names = [...namesOf(choice), ...choice.unknown].map(encodeURIComponent);
  return names.length > 0 || choice.hide ? `datasets=${names.join()}${choice.hide ? '&others=hide' : ''}` : '';
}

const read = (area: StorageArea): string => readStored(readSettings().key, area) ?? '';

function write(area: StorageArea, text: string): void {
  writeStored(readSettings().key, text || undefined, area);
  applyChoice();
}

export const ownChoice = (): Choice => parse(read('localStorage'));
export const linkChoice = (): Choice => parse(read('sessionStorage'));

/** Whether the page shows a link's choice in place of the reader's own. */
const followsLink = (): boolean => linkChoice().ticked.length > 0;

export const shownChoice = (): Choice => (followsLink() ? linkChoice() : ownChoice());

/** While a link's choice shows, a change is to that. */
export function changeChoice(change: (choice: Choice) => Partial<Choice>): void {
  const choice = shownChoice();
  write(followsLink() ? 'sessionStorage' : 'localStorage', print({ ...choice, ...change(choice) }));
}

export function dropLink(): void {
  write('sessionStorage', '');
}

export function keepLink(): void {
  write('localStorage', print({ ...linkChoice(), unknown: [] }));
  dropLink();
}

function subscribe(listener: () => void): () => void {
  addEventListener('gatefold:datasets', listener);
  return () => removeEventListener('gatefold:datasets', listener);
}

/** Renders the component again whenever either choice changes, in this tab or another. */
export function useChoices(): void {
  useSyncExternalStore(subscribe, () => `${read('sessionStorage')} ${read('localStorage')}`);
}
