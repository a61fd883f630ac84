import { delegate, onPage } from './lifecycle.ts';
import { readStored, writeStored } from './storage.ts';
import { keyOf } from './versions.ts';

/** The path that the reader was sent to, on choosing a version that lacks the page that they were on. */
let inPlaceOfPage: string | undefined;

function applyPreferences(): void {
  const choices = [...document.querySelectorAll<HTMLElement>('.version-menu [data-version]')];
  const [first] = choices;
  if (first && !choices.some(({ dataset }) => dataset.version === readStored(keyOf(first))))
    writeStored(keyOf(first), undefined);
  // A page of a version leads on within it. Any other leads back to the version that the reader chose.
  const own = choices.find((choice) => choice.matches('[aria-current][data-keep-place]'));
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-versions]')) {
    const url = JSON.parse(link.dataset.versions ?? '{}')[readStored(keyOf(link)) ?? ''];
    if (typeof url === 'string' && (!own || keyOf(own) !== keyOf(link))) link.href = url;
  }
}

delegate('click', 'a[data-absent]', (link) => {
  inPlaceOfPage = (link as HTMLAnchorElement).pathname;
});

onPage(() => {
  applyPreferences();
  document.querySelector('[data-notice=absent]')?.toggleAttribute('hidden', inPlaceOfPage !== location.pathname);
  inPlaceOfPage = undefined;
});
