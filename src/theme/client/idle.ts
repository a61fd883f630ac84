import { startMenus } from './menus.ts';
import { startPrefetching } from './prefetch.ts';
import { startPrinting } from './print.ts';
import { startFillingSections } from './sections.ts';

/** What no page needs in its first moments, kept out of the script that every page waits for. */
export function startIdleWork(): void {
  startMenus();
  startPrefetching();
  startPrinting();
  startFillingSections();
}
