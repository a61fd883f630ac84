import { announceFragment, landOnFragment } from './fragment.ts';
import { holdScroll, releaseScroll } from './hold.ts';
import { findElement, type Locator, locate, withoutAlias } from './locator.ts';
import { noteOpenFolds, type PageState, pageState, restoreState } from './pageState.ts';
import { fragmentTarget, onScreen, readingLine, topOf } from './view.ts';

/** Where a reader is. Back, Forward, a reload and a switch of language or version all take one and put it back. */
export interface Place {
  /** What is being read. Without one, the offset is the page's own. */
  element?: Locator;
  /** Pixels from the top of the screen down to the element. */
  offset: number;
  state?: PageState;
  focus?: Locator;
}

/** The first paragraph, row or heading that reaches below `line`. What sticks to the screen marks no place. */
function blockAt(line: number, parent: Element): Element {
  if (parent.matches('p, tr, pre, summary, svg, h1, h2, h3, h4, h5, h6')) return parent;
  const child = [...parent.children].find(
    (each) =>
      each.checkVisibility() &&
      each.getBoundingClientRect().bottom > line &&
      /^(static|relative)/.test(getComputedStyle(each).position),
  );
  return child ? blockAt(line, child) : parent;
}

function onScreenNow(): Place {
  const main = document.querySelector('main');
  const target = fragmentTarget(location.hash);
  const element = onScreen(target) ? withoutAlias(target) : scrollY > 0 && main && blockAt(readingLine() + 1, main);
  return element ? { element: locate(element), offset: Math.round(topOf(element)) } : { offset: -scrollY };
}

/** The way to the navbar by Tab scrolls through the whole page, and is no part of reading it. */
let beforeTabbing: Place | undefined;

export function currentPlace(): Place {
  const focused = document.activeElement;
  const onTheWay = focused === document.body || focused?.closest('.navbar');
  return {
    ...((onTheWay && beforeTabbing) || onScreenNow()),
    state: pageState(),
    focus: focused !== document.body && onScreen(focused) ? locate(focused) : undefined,
  };
}

/** The query and fragment that lead nearest to a place, in any locale. */
export function readingPlace({ element: [id] = [''] }: Place = currentPlace()): string {
  return location.search + (id && !id.startsWith('gf.') ? `#${encodeURI(id)}` : '');
}

/** Gives the element that should have the focus. On a page that has changed, the nearest id stands in for the place. */
export function restorePlace({ element, offset, state, focus }: Place): HTMLElement | undefined {
  releaseScroll();
  if (state) {
    announceFragment();
    restoreState(state);
  } else landOnFragment();
  const exact = element && findElement(element);
  const found = exact ?? (element && findElement([element[0]]));
  const shown = (): boolean => !!found?.checkVisibility();
  if (!element) scrollTo(0, -offset);
  else if (!found) return land();
  else {
    // This also lays out a section of a reference, at its real height.
    found.scrollIntoView();
    holdScroll(() => (exact ? shown() && scrollBy(0, topOf(exact) - offset) : found.scrollIntoView()));
  }
  const focused = focus && findElement(focus);
  return focused?.checkVisibility() ? focused : found;
}

/** Goes to the fragment, or else to the top. */
export function land(): HTMLElement | undefined {
  releaseScroll();
  const target = landOnFragment();
  if (!target) scrollTo(0, 0);
  return target;
}

export function startPlaces(): void {
  noteOpenFolds(document);
  const forget = (): void => {
    beforeTabbing = undefined;
  };
  for (const type of ['wheel', 'pointerdown', 'gatefold:fragment']) addEventListener(type, forget, { passive: true });
  addEventListener('keydown', ({ key, target }) => {
    if (key === 'Tab') beforeTabbing ??= onScreenNow();
    else if (/^(Arrow|Page|Home|End|Enter| )/.test(key) && !(target as Element).closest?.('.menu')) forget();
  });
}
