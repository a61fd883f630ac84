import { delegate, onPage } from './lifecycle.ts';
import { readStored, writeStored } from './storage.ts';

const key = 'docs-preferred-version-default';

function applyPreference(): void {
  const choices = [...document.querySelectorAll<HTMLAnchorElement>('.version-menu [data-version]')];
  const stored = readStored(key);
  if (!stored || choices.length === 0) return;
  const preferred = choices.find((choice) => choice.dataset.version === stored);
  if (!preferred) writeStored(key, undefined);
  // A guide has its own version. Other pages, such as references, lead back to the one that the reader chose.
  if (!preferred || document.querySelector('main.article')) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-versions]')) {
    link.href = JSON.parse(link.dataset.versions ?? '{}')[stored] ?? link.href;
  }
}

export function startVersions(): void {
  delegate('click', 'a[data-version]', (link) => writeStored(key, link.dataset.version));
  onPage(applyPreference);
}
