// The early script: what must happen before the first paint, or before the page's module arrives. It blocks the
// parser, so keep it small. Everything else belongs in main.ts.
import { keepEarlyClicks } from '../client/early/clicks.ts';
import { setColorMode } from '../client/early/colorMode.ts';
import { definePause } from '../client/early/pauses.ts';
import { redirect } from '../client/early/redirect.ts';
import { selectTabsWhileLoading } from '../client/early/tabs.ts';
import { applyDatasetsEarly } from '../datasets/early.ts';

const target = document.documentElement.dataset.redirect;
if (target) redirect(target);
else {
  setColorMode();
  definePause();
  applyDatasetsEarly();
  keepEarlyClicks();
  selectTabsWhileLoading();
}
