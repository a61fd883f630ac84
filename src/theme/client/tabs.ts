import { delegate } from './lifecycle.ts';
import { readStored, writeStored } from './storage.ts';

// Docusaurus's key, so that readers keep their choices when a site moves. The early script reads it too.
const keyPrefix = 'docusaurus.tab.';

function tabsOf(root: Element): HTMLButtonElement[] {
  return [...(root.firstElementChild?.querySelectorAll<HTMLButtonElement>('[role=tab]') ?? [])];
}

/** A value that these tabs lack is ignored. */
function select(root: Element, value: string | undefined): void {
  const tabs = tabsOf(root);
  if (!tabs.some((tab) => tab.value === value && tab.ariaSelected !== 'true')) return;
  tabs.forEach((tab, index) => {
    const selected = tab.value === value;
    tab.ariaSelected = `${selected}`;
    tab.tabIndex = selected ? 0 : -1;
    root.children[index + 1]?.toggleAttribute('hidden', !selected);
  });
}

/** Shows a panel without remembering it as the reader's choice. */
export function showPanel(panel: Element): void {
  const root = panel.parentElement;
  if (!root) return;
  select(root, tabsOf(root)[[...root.children].indexOf(panel) - 1]?.value);
  root.toggleAttribute('data-chosen', true);
}

function choose(tab: HTMLElement): void {
  const root = tab.closest<HTMLElement>('.tabs');
  if (!root) return;
  const { value } = tab as HTMLButtonElement;
  const { group, query } = root.dataset;
  const { top } = tab.getBoundingClientRect();
  select(root, value);
  // A choice that neither storage nor the address keeps is part of the reader's place.
  root.toggleAttribute('data-chosen', !group && !query);
  if (group) {
    writeStored(keyPrefix + group, value);
    for (const other of document.querySelectorAll(`.tabs[data-group="${CSS.escape(group)}"]`)) select(other, value);
    // Panels above may have changed height. The tab stays under the pointer.
    scrollBy(0, tab.getBoundingClientRect().top - top);
  }
  if (query) {
    const url = new URL(location.href);
    url.searchParams.set(query, value);
    history.replaceState(history.state, '', url);
  }
}

function moveFocus(tab: HTMLElement, event: KeyboardEvent): void {
  const tabs = [...(tab.parentElement?.children ?? [])] as HTMLElement[];
  const at = tabs.indexOf(tab);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  tabs.at(next)?.focus();
}

/** Selects the tabs that the address or storage names. */
export function restoreChoices(page: Document): void {
  const parameters = new URLSearchParams(location.search);
  for (const root of page.querySelectorAll<HTMLElement>('.tabs[data-group], .tabs[data-query]')) {
    const { group, query } = root.dataset;
    select(root, (query && parameters.get(query)) || (group && readStored(keyPrefix + group)));
  }
}

export function startTabs(): void {
  delegate('click', '.tab-bar [role=tab]', choose);
  delegate('keydown', '.tab-bar [role=tab]', moveFocus);
}
