import { onPage } from './lifecycle.ts';
import { startMenus } from './menus.ts';
import { startPrefetching } from './prefetch.ts';
import { startPrinting } from './print.ts';
import { startFillingSections } from './sections.ts';
import { noteMissingCode } from './states.ts';

/** If this cannot be fetched, each diagram's source stays in its place. */
function startDiagrams(signal: AbortSignal): void {
  if (document.querySelector('.diagram-frame'))
    import('./diagrams.ts').then(({ watchDiagrams }) => watchDiagrams(signal), noteMissingCode);
}

/** What no page needs in its first moments, kept out of the script that every page waits for. */
export function startIdleWork(): void {
  startMenus();
  onPage(startDiagrams);
  startPrefetching();
  startPrinting();
  startFillingSections();
}
