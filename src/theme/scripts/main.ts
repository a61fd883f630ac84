import { trackPageView } from '../client/analytics.ts';
import { cleanAddress } from '../client/cleanPath.ts';
import { followColorMode } from '../client/colorMode.ts';
import { enterPage, onPage, whenIdle } from '../client/lifecycle.ts';
import { startPlaces } from '../client/place.ts';
import { startRouter } from '../client/router.ts';
import { startSidebar } from '../client/sidebar.ts';
import { noteMissingCode } from '../client/states.ts';
import { startTabs } from '../client/tabs.ts';
import { startVersions } from '../client/versions.ts';
import { startDatasets } from '../datasets/start.ts';
import { startSearchShortcut } from '../search/shortcut.ts';
import { startCopyButtons } from './copy.ts';
import { startFeatures } from './features.ts';
import { startIslands } from './islands.ts';

let referenceStarted = false;

function loadReferenceScript(): void {
  if (referenceStarted || !document.querySelector('main.wide, .embed')) return;
  referenceStarted = true;
  // A reference is whole without it, so a failure needs no message.
  import('../client/reference.ts').then(({ startReference }) => startReference(), noteMissingCode);
}

/** Repeats the presses that the early script saw before this module ran. */
function repeatEarlyClicks(): void {
  const page = window as { gatefoldClicks?: Element[] };
  const targets = page.gatefoldClicks ?? [];
  page.gatefoldClicks = undefined;
  for (const target of targets) target.closest<HTMLElement>('button:not([popovertarget], form *)')?.click();
}

followColorMode();
cleanAddress();
whenIdle(() => import('../client/idle.ts').then(({ startIdleWork }) => startIdleWork(), noteMissingCode));
startIslands();
startTabs();
startSidebar();
startCopyButtons();
startFeatures();
startSearchShortcut();
onPage(loadReferenceScript);
startDatasets();
startVersions();
startPlaces();
enterPage();
startRouter();
repeatEarlyClicks();
if (document.body.dataset.path) trackPageView();
else
  void import('../client/notFound.ts')
    .then(({ mendNotFound }) => mendNotFound())
    .catch(() => true)
    .then((stays) => stays && trackPageView());
