// The reader's own choice is in local storage. A link's is in session storage, and outranks it for that tab alone.
import { readStored, watchStored } from '../client/storage.ts';
import type { Apply } from './early.ts';
import { readSettings, settingsTag } from './settings.ts';

export function applyChoice(): void {
  const { key } = readSettings();
  (self as { gatefoldDatasets?: Apply }).gatefoldDatasets?.(readStored(key, 'sessionStorage'), readStored(key));
  dispatchEvent(new Event('gatefold:datasets'));
}

/** Follows a change in another tab, also one that was made while this page was in the back-forward cache. */
export function followDatasets(): void {
  if (!settingsTag()) return;
  // A link's choice that is still in the address has yet to be stored.
  const follow = (): void => {
    if (!new URLSearchParams(location.search).has('datasets')) applyChoice();
  };
  watchStored(readSettings().key, follow);
  addEventListener('pageshow', follow);
  follow();
}
