import { delegate, onPage } from './lifecycle.ts';
import { noteMissingCode } from './states.ts';
import { writeStored } from './storage.ts';

export const keyOf = ({ dataset }: HTMLElement): string => `docs-preferred-version-${dataset.set ?? 'default'}`;

export function startVersions(): void {
  delegate('click', 'a[data-version]', (link) => writeStored(keyOf(link), link.dataset.version));
  // Only a site with versions needs the rest, which starts itself.
  onPage(() => {
    if (document.querySelector('[data-version],[data-versions]')) import('./versionChoice.ts').catch(noteMissingCode);
  });
}
