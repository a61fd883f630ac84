import { readStored, watchStored, writeStored } from './storage.ts';

export type Mode = 'light' | 'dark';

const key = 'theme';
const systemQuery = '(prefers-color-scheme: dark)';

export function currentMode(): Mode {
  return document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';
}

function applyMode(): void {
  const stored = readStored(key);
  const system = matchMedia(systemQuery).matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = stored === 'light' || stored === 'dark' ? stored : system;
}

export function chooseMode(mode: Mode): void {
  writeStored(key, mode);
  applyMode();
}

export function watchMode(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

export function followColorMode(): void {
  applyMode();
  watchStored(key, applyMode);
  matchMedia(systemQuery).addEventListener('change', applyMode);
  // A page in the back-forward cache hears no storage events.
  addEventListener('pageshow', applyMode);
}
