import { trackPageView } from './analytics.ts';
import { cleanAddress, stem } from './cleanPath.ts';
import { enterEntry, enterFirstEntry, keepScrollPositions, saveScroll } from './entries.ts';
import { focusQuietly, landOnFragment } from './fragment.ts';
import { delegate } from './lifecycle.ts';
import { forgetPages, isRoutable, readPage } from './pages.ts';
import { readingPlace } from './place.ts';
import { currentPosition, type Position, restorePosition } from './position.ts';
import { announce, clearFailure, showCrash, showFailure, startLoading, stopLoading } from './states.ts';
import { parsePage, swapPage } from './swap.ts';

/** A new history entry, one that the browser has already moved to, or the same page again. */
type Move = 'push' | 'traverse' | 'refresh';

let shownPath = '';
let latest = 0;
let jumping = false;

/** Makes any navigation that is under way lose. */
function supersede(): number {
  stopLoading();
  clearFailure();
  return ++latest;
}

/** `pushState` does not set `:target`. A jump to the same address does, and adds no entry. */
function markTarget(): void {
  if (!location.hash) return;
  const { state } = history;
  jumping = true;
  location.replace(location.href);
  jumping = false;
  history.replaceState(state, '');
}

function arrive(otherwise: Position): HTMLElement | undefined {
  const position = enterEntry();
  const target = position === undefined ? landOnFragment() : undefined;
  if (!target) restorePosition(position ?? otherwise);
  return target;
}

function show(page: Document, url: URL, move: Move): void {
  // A change of query alone does not scroll.
  const position: Position = stem(url.pathname) === stem(shownPath) ? currentPosition() : [0];
  saveScroll();
  if (move === 'push') history.pushState(null, '', url);
  swapPage(page);
  cleanAddress();
  shownPath = location.pathname;
  markTarget();
  focusQuietly(arrive(position) ?? document.querySelector('main'));
  announce(document.title);
  trackPageView();
}

function showAgain(page: Document): void {
  const controls = (): HTMLElement[] => [
    ...document.querySelectorAll<HTMLElement>('a, button, summary, input, [tabindex="0"]'),
  ];
  const folds = (): HTMLDetailsElement[] => [...document.querySelectorAll<HTMLDetailsElement>('main details')];
  const crashed = document.querySelector('.crash');
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  const open = folds().map((fold) => fold.open);
  const position = currentPosition();
  swapPage(page);
  if (folds().length === open.length) for (const [index, fold] of folds().entries()) fold.open = !!open[index];
  restorePosition(position);
  focusQuietly(crashed ? document.querySelector('main') : controls()[focused]);
}

async function load(url: URL, move: Move): Promise<void> {
  const turn = supersede();
  startLoading();
  const fetched = await readPage(url.pathname, move === 'refresh' ? { cache: 'no-cache' } : {}).catch((error) => {
    if (turn === latest)
      showFailure(error, () => load(url, move))
        ?.querySelector('button')
        ?.focus();
  });
  const page = turn === latest && fetched?.html && (await parsePage(fetched.html));
  if (turn !== latest) return;
  stopLoading();
  if (!fetched) return;
  if (!page) return move === 'push' ? location.assign(url) : location.reload();
  try {
    if (move === 'refresh') showAgain(page);
    else show(page, new URL(url.search + url.hash, fetched.url), move);
  } catch (error) {
    showCrash(error);
  }
}

/** Goes to a URL of this site, as a click on a link does. */
export function navigate(to: string): void {
  const url = new URL(to, location.href);
  const here = url.pathname === shownPath && shownPath === location.pathname && url.search === location.search;
  if (!here) return void load(url, 'push');
  supersede();
  saveScroll();
  // Only the browser's own jump sets `:target`. It fires `popstate`, unless the address is the same.
  if (url.hash) location.assign(url);
  else if (location.hash) history.pushState(null, '', url);
  enterEntry();
  const target = landOnFragment();
  if (!url.hash) scrollTo(0, 0);
  focusQuietly(target ?? document.querySelector('main'));
}

function follow(link: HTMLElement, event: MouseEvent): void {
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (event.defaultPrevented || modified || !isRoutable(link)) return;
  event.preventDefault();
  navigate(link.hasAttribute('data-keep-place') ? link.pathname + readingPlace() : link.href);
}

function traverse(): void {
  if (jumping) return;
  if (location.pathname !== shownPath) return void load(new URL(location.href), 'traverse');
  supersede();
  // With no state, the browser has just made this entry for a fragment, and may have scrolled to it.
  if (history.state?.gatefold) saveScroll();
  const position = enterEntry();
  if (position === undefined) landOnFragment();
  else restorePosition(position);
}

export function startRouter(): void {
  shownPath = location.pathname;
  keepScrollPositions();
  const position = enterFirstEntry();
  if (position === undefined) landOnFragment(true);
  else if (scrollY === 0) restorePosition(position);
  delegate('click', 'a[href]', follow);
  addEventListener('popstate', traverse);
  document.addEventListener('gatefold:refresh', () => {
    forgetPages();
    void load(new URL(location.href), 'refresh');
  });
}
