import { readStored, watchStored, writeStored } from './storage.ts';

export type Mode = 'light' | 'dark';

const key = 'theme';
const systemQuery = '(prefers-color-scheme: dark)';

/** The mode that the first address asked for, as a page that frames the site may. It holds until the reader chooses. */
let asked: string | null = null;

export function currentMode(): Mode {
  return document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';
}

function applyMode(): void {
  const chosen = [asked, readStored(key)].find((mode) => mode === 'light' || mode === 'dark');
  const system = matchMedia(systemQuery).matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = chosen ?? system;
}

export function chooseMode(mode: Mode): void {
  asked = null;
  writeStored(key, mode);
  applyMode();
}

export function watchMode(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

export function followColorMode(): void {
  asked = new URLSearchParams(location.search).get('docusaurus-theme');
  applyMode();
  watchStored(key, applyMode);
  matchMedia(systemQuery).addEventListener('change', applyMode);
  // A page in the back-forward cache hears no storage events.
  addEventListener('pageshow', applyMode);
}
