import { startDatasets } from '../datasets/choice.ts';
import { startSearchShortcut } from '../search/shortcut.ts';
import { trackPageView } from './analytics.ts';
import { cleanAddress } from './cleanPath.ts';
import { followColorMode } from './colorMode.ts';
import { startCopyButtons } from './copy.ts';
import { startFeatures } from './features.ts';
import { startIslands } from './islands.ts';
import { enterPage, onPage, whenIdle } from './lifecycle.ts';
import { startPlaces } from './place.ts';
import { startRouter } from './router.ts';
import { startSidebar } from './sidebar.ts';
import { noteMissingCode } from './states.ts';
import { startTabs } from './tabs.ts';
import { startVersions } from './versions.ts';

let referenceStarted = false;

function loadReferenceScript(): void {
  if (referenceStarted || !document.querySelector('main.wide, .embed')) return;
  referenceStarted = true;
  // A reference is whole without it, so a failure needs no message.
  import('./reference.ts').then(({ startReference }) => startReference(), noteMissingCode);
}

/** Repeats the presses that the inline script saw before this module ran. */
function repeatEarlyClicks(): void {
  const page = window as { gatefoldClicks?: Element[] };
  const targets = page.gatefoldClicks ?? [];
  page.gatefoldClicks = undefined;
  for (const target of targets) target.closest<HTMLElement>('button:not([popovertarget], form *)')?.click();
}

followColorMode();
cleanAddress();
whenIdle(() => import('./idle.ts').then(({ startIdleWork }) => startIdleWork(), noteMissingCode));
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
  void import('./notFound.ts')
    .then(({ mendNotFound }) => mendNotFound())
    .catch(() => true)
    .then((stays) => stays && trackPageView());
