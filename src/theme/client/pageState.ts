import { findElement, type Locator, locate } from './locator.ts';
import { showPanel } from './tabs.ts';

/** What the reader has done to a page: a filter's text, whether a fold is open, and `true` for a chosen tab's panel. */
export type PageState = [element: Locator, value: string | boolean][];

function openFolds(page = document): HTMLDetailsElement[] {
  return [...page.querySelectorAll<HTMLDetailsElement>('main details[open]')];
}

let openAtFirst = new Set<HTMLDetailsElement>();

export function pageState(): PageState {
  const filters = document.querySelectorAll<HTMLInputElement>('main [data-keep]');
  const folds = new Set([...openAtFirst, ...openFolds()]);
  const panels = document.querySelectorAll('main [data-chosen] > [role=tabpanel]:not([hidden])');
  return [
    ...[...filters].map((filter): PageState[0] => [locate(filter), filter.value]),
    ...[...folds].map((fold): PageState[0] => [locate(fold), fold.open]),
    ...[...panels].map((panel): PageState[0] => [locate(panel), true]),
  ];
}

export function restoreState(state: PageState): void {
  for (const fold of openFolds()) fold.open = openAtFirst.has(fold);
  for (const [locator, value] of state) {
    const element = findElement(locator);
    if (element instanceof HTMLDetailsElement) element.open = !!value;
    else if (element?.role === 'tabpanel') showPanel(element);
    else if (element?.matches('[data-keep]') && (element as HTMLInputElement).value !== value) {
      Object.assign(element, { value }).dispatchEvent(new Event('input', { bubbles: true }));
    }
  }
}

/** Call it before a page is shown, so that a fold that the reader closes is known to have been open. */
export function noteOpenFolds(page: Document): void {
  openAtFirst = new Set(openFolds(page));
}
