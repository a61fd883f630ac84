import { noteMissingCode } from '../client/states.ts';
import { readStored, writeStored } from '../client/storage.ts';
import { applyChoice } from './apply.ts';
import { startFilter } from './dictionaryFilter.ts';
import { readSettings, settingsTag } from './settings.ts';

export { applyChoice };

/** Takes a link's choice out of the address, so that a reload never undoes a later change. False with none. */
function adoptLink(key: string): boolean {
  const url = new URL(location.href);
  if (!url.searchParams.has('datasets')) return false;
  writeStored(key, url.search, 'sessionStorage');
  url.searchParams.delete('datasets');
  url.searchParams.delete('others');
  history.replaceState(history.state, '', url);
  return true;
}

export function enterPage(): void {
  startFilter();
  if (!settingsTag()) return;
  const { key } = readSettings();
  const isNew = adoptLink(key);
  // This page may be in another language than the last, and the filter's label with it.
  applyChoice();
  if (readStored(key, 'sessionStorage'))
    import('./LinkNotice.tsx').then((code) => code.showLinkNotice(isNew), noteMissingCode);
}
