import { onPage } from '../client/lifecycle.ts';
import { fragmentTarget } from '../client/place.ts';
import { readStored, watchStored, writeStored } from '../client/storage.ts';

// A choice is a query string, `datasets=A,B&others=hide`: the same text in storage and in a link.

const parameters = ['datasets', 'others'];

function storageKey(): string {
  return document.querySelector<HTMLElement>('meta[name="gatefold:datasets"]')?.dataset.key ?? '';
}

export function readChoice(): string {
  return readStored(storageKey()) ?? '';
}

function applyChoice(): void {
  (self as { gatefoldDatasets?(choice: string): void }).gatefoldDatasets?.(readChoice());
}

export function saveChoice(choice: string): void {
  writeStored(storageKey(), choice || undefined);
  applyChoice();
}

/** Moves a shared choice from the address into storage, so that a reload never undoes a later change. */
function adoptLink(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has('datasets')) return;
  saveChoice(`${new URLSearchParams([...url.searchParams].filter(([name]) => parameters.includes(name)))}`);
  for (const name of parameters) url.searchParams.delete(name);
  history.replaceState(history.state, '', url);
}

/** A link to a hidden field shows that field. */
function revealTarget(): void {
  const target = fragmentTarget(location.hash);
  if (document.documentElement.dataset.datasets !== 'hide' || !target || target.offsetParent) return;
  for (let row: Element | null = target; row; row = row.parentElement) {
    if (row.matches('[data-dataset]')) row.classList.add('stays');
  }
  target.scrollIntoView();
}

export function startDatasets(): void {
  if (!storageKey()) return;
  watchStored(storageKey(), applyChoice);
  addEventListener('gatefold:fragment', revealTarget);
  onPage(() => {
    adoptLink();
    // The next page may be in another language, and the filter's label with it.
    if (readChoice()) applyChoice();
    if (document.querySelector('.dictionary')) {
      // Without its filter the dictionary is still whole, so a failed fetch needs no message.
      import('./dictionaryFilter.ts').then(
        ({ startFilter }) => startFilter(),
        () => undefined,
      );
    }
  });
}
