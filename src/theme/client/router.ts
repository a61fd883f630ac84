// Navigation is a machine with three states. A link, a history move or Retry starts `loading` from any of them, and
// the newest wins. Loading always ends, as a silent host times out. Only then can the address be ahead of the page.
//
//   showing ──→ loading ──→ showing   the page is swapped in, or left to a full load
//                   └─────→ failed    the old page stays, and the address returns to it
import { trackPageView } from './analytics.ts';
import { cleanAddress, stem } from './cleanPath.ts';
import { addEntry, enterEntry, enterFirstEntry, keptPlace, savePlace, shown } from './entries.ts';
import { landOnFragment } from './fragment.ts';
import { delegate } from './lifecycle.ts';
import { isRoutable } from './links.ts';
import { demandPage, type Fetched } from './pages.ts';
import { currentPlace, land, type Place, readingPlace, restorePlace } from './place.ts';
import { announce, clearFailure, codeIsMissing, showCrash, showFailure, startLoading, stopLoading } from './states.ts';
import { parsePage, swapPage } from './swap.ts';
import { focusQuietly } from './view.ts';

interface Visit {
  url: URL;
  /** A new history entry, one that the browser has already moved to, or the same page again. */
  move: 'push' | 'traverse' | 'refresh';
  /** Where to land, on a switch of language or version. */
  place?: Place;
}

type State = { name: 'showing' | 'failed' } | { name: 'loading'; visit: Visit };

let state: State = { name: 'showing' };
/** Whether the reader has moved through history to a page that has not arrived. */
let ahead = false;
let jumping = false;

function become(next: State): void {
  state = next;
  clearFailure();
  if (next.name === 'loading') startLoading();
  else {
    stopLoading();
    ahead = false;
  }
}

export function isLoading(): boolean {
  return state.name === 'loading';
}

/** Only the browser's own jump sets `:target`. This one adds no entry, and keeps the entry's state. */
function jump(url: URL | Location): void {
  const entry = history.state;
  jumping = true;
  if (url.hash) location.replace(url.href);
  jumping = false;
  history.replaceState(entry, '', url.href);
}

function arrive(place = keptPlace()): HTMLElement | undefined {
  enterEntry();
  return place ? restorePlace(place) : land();
}

function show(page: Document, url: URL, { move, place }: Visit): void {
  const samePage = stem(url.pathname) === stem(shown.path);
  const newQuery = url.search !== location.search;
  // A change of query alone does not scroll.
  const carried = place ?? (samePage && newQuery && !url.hash ? currentPlace() : undefined);
  const hadFocus = document.activeElement !== document.body;
  savePlace();
  if (move === 'push') addEntry(samePage && !newQuery && url.hash === location.hash, url);
  else history.replaceState(history.state, '', url);
  const landing = keptPlace() ?? carried;
  swapPage(page, landing);
  cleanAddress();
  if (url.hash) jump(location);
  const reading = arrive(landing);
  if (move !== 'refresh' || hadFocus) focusQuietly(reading);
  if (move === 'refresh') return;
  announce(document.title);
  if (!samePage || newQuery) trackPageView();
}

function fail(visit: Visit, error: unknown): void {
  become({ name: 'failed' });
  const distance = location.pathname === shown.path ? 0 : history.state?.index - shown.index;
  // With no way back to the old page's entry, the browser shows what it can for this one.
  if (Number.isNaN(distance)) location.reload();
  else if (distance) history.go(-distance);
  const retry = (): unknown => (visit.move === 'traverse' ? history.go(distance) : load(visit));
  showFailure(error === 'timeout' ? error : 'unreachable', retry, error);
}

/** The page, if it can be swapped in. Code that failed to arrive is fetched again only by a full load. */
async function pageIn({ body, outage }: Fetched): Promise<Document | undefined> {
  const page = body && (outage || !codeIsMissing) ? await parsePage(await body.text()) : undefined;
  // A full load would put the browser's error page in place of a readable one.
  if (!page && outage) throw outage;
  return page;
}

async function load(visit: Visit): Promise<void> {
  const loading: State = { name: 'loading', visit };
  const { url, move } = visit;
  become(loading);
  let fetched: Fetched;
  let page: Document | undefined;
  try {
    fetched = await demandPage(url.pathname);
    if (state === loading) page = await pageIn(fetched);
  } catch (error) {
    if (state === loading) fail(visit, error);
    return;
  }
  if (state !== loading) return;
  become({ name: 'showing' });
  if (!page) return move === 'push' ? location.assign(url) : location.reload();
  try {
    show(page, new URL(url.search + url.hash, fetched.url), visit);
  } catch (error) {
    showCrash(error);
  }
}

function follow(link: HTMLElement, event: MouseEvent): void {
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (event.defaultPrevented || modified || !isRoutable(link)) return;
  event.preventDefault();
  if (link.hasAttribute('data-keep-place')) {
    const place = { ...currentPlace(), focus: undefined };
    return void load({ url: new URL(link.pathname + readingPlace(place), link.href), move: 'push', place });
  }
  // A link belongs to the page that shows it, wherever the address is.
  const agree = location.pathname === shown.path;
  const url = agree ? new URL(link.href) : new URL(link.getAttribute('href') ?? '', location.origin + shown.path);
  const inPage = agree && url.pathname === shown.path && url.search === location.search && url.href.includes('#');
  if (!inPage) return void load({ url, move: 'push' });
  become({ name: 'showing' });
  savePlace();
  addEntry(url.href === location.href);
  jump(url);
  focusQuietly(arrive());
}

function traverse(): void {
  if (jumping) return;
  if (location.pathname !== shown.path) {
    ahead = true;
    return void load({ url: new URL(location.href), move: 'traverse' });
  }
  const id = history.state?.gatefold;
  // The return from a failed move, or from a dialog, changes nothing on screen.
  if (id !== shown.gatefold || ahead) become({ name: 'showing' });
  if (id === shown.gatefold) return;
  // With no state, the browser has just made this entry for a fragment, and may have scrolled to it.
  if (id) savePlace();
  focusQuietly(arrive());
}

export function startRouter(): void {
  const place = enterFirstEntry();
  if (place) restorePlace(place);
  else landOnFragment(true);
  delegate('click', 'a[href]', follow);
  addEventListener('popstate', traverse);
  document.addEventListener('gatefold:refresh', () => {
    void load(state.name === 'loading' ? state.visit : { url: new URL(location.href), move: 'refresh' });
  });
}
