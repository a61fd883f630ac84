// The reader's own choice is in local storage. A link's is in session storage, and outranks it for that tab alone.
import { onPage } from '../client/lifecycle.ts';
import { fragmentTarget } from '../client/place.ts';
import { noteMissingCode } from '../client/states.ts';
import { readStored, watchStored, writeStored } from '../client/storage.ts';
import type { Apply } from './early.ts';
import { readSettings, settingsTag } from './names.ts';

export function applyChoice(): void {
  const { key } = readSettings();
  (self as { gatefoldDatasets?: Apply }).gatefoldDatasets?.(readStored(key, 'sessionStorage'), readStored(key));
  dispatchEvent(new Event('gatefold:datasets'));
}

/** Takes a link's choice out of the address, so that a reload never undoes a later change. */
function adoptLink(key: string): void {
  const url = new URL(location.href);
  if (!url.searchParams.has('datasets')) return;
  writeStored(key, url.search, 'sessionStorage');
  url.searchParams.delete('datasets');
  url.searchParams.delete('others');
  history.replaceState(history.state, '', url);
}

/** A link to a hidden field shows that field. */
function revealTarget(): void {
  const target = fragmentTarget(location.hash);
  if (document.documentElement.dataset.datasets !== 'hide' || target?.offsetParent) return;
  for (let row: Element | null | undefined = target; row; row = row.parentElement) {
    if (row.matches('[data-dataset]')) row.classList.add('stays');
  }
}

export function startDatasets(): void {
  if (!settingsTag()) return;
  const { key } = readSettings();
  watchStored(key, applyChoice);
  addEventListener('pageshow', applyChoice);
  addEventListener('gatefold:fragment', revealTarget);
  onPage(() => {
    adoptLink(key);
    // The next page may be in another language, and the filter's label with it.
    applyChoice();
    // Without this code the page is still whole, so a failed fetch needs no message.
    if (readStored(key, 'sessionStorage'))
      import('./LinkNotice.tsx').then((code) => code.showLinkNotice(), noteMissingCode);
    if (document.querySelector('.dictionary'))
      import('./dictionaryFilter.ts').then((code) => code.startFilter(), noteMissingCode);
  });
}
