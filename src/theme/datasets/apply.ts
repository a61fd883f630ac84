// The reader's own choice is in local storage. A link's is in session storage, and outranks it for that tab alone.
import { readStored } from '../client/storage.ts';
import type { Apply } from './early.ts';
import { readSettings, settingsTag } from './settings.ts';

export function applyChoice(): void {
  if (!settingsTag()) return;
  const { key } = readSettings();
  (self as { gatefoldDatasets?: Apply }).gatefoldDatasets?.(readStored(key, 'sessionStorage'), readStored(key));
  dispatchEvent(new Event('gatefold:datasets'));
}
