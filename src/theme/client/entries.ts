import { stem } from './cleanPath.ts';
import { currentPlace, type Place } from './place.ts';
import { readStored, writeStored } from './storage.ts';

/** The state of a history entry. A dialog's entry has the id of the one under it. */
interface Entry {
  gatefold: string;
  /** Counts up through the history, which gives the distance between two entries. */
  index: number;
  dialog?: boolean;
}

type KeptPlace = Place & { path?: string; index?: number };

/** Format 1: how far the page was scrolled past the element with this id, or past its own top. */
type Position = [offset: number, id?: string];

// Places by entry id. They are kept here, as an entry cannot be changed once the reader has left it.
const storageKey = 'gatefold.scroll';
const keptEntries = 100;

function upgrade(kept: KeptPlace | Position): KeptPlace {
  return Array.isArray(kept) ? { offset: -kept[0], element: kept[1] ? [kept[1]] : undefined } : kept;
}

function storedPlaces(): Map<string, KeptPlace> {
  try {
    const stored: [string, KeptPlace | Position][] = JSON.parse(readStored(storageKey, 'sessionStorage') ?? '[]');
    return new Map(stored.map(([id, kept]) => [id, upgrade(kept)]));
  } catch {
    return new Map();
  }
}

const places = storedPlaces();

/** The entry whose page is on screen. While Back waits for a page, the browser is already at another. */
export let shown = { gatefold: '', index: -1, path: '' };

const newId = (): string => Math.random().toString(36).slice(2);

export function savePlace(): void {
  places.delete(shown.gatefold);
  places.set(shown.gatefold, { ...currentPlace(), path: stem(shown.path), index: shown.index });
}

/** Adds an entry. As in a browser, a link to the present address adds none; nor does a link in a dialog. */
export function addEntry(sameAddress: boolean, url?: URL): void {
  const { index, dialog }: Entry = history.state ?? shown;
  if (dialog || sameAddress) history.replaceState({ gatefold: newId(), index }, '', url);
  else history.pushState({ gatefold: newId(), index: index + 1 }, '', url);
}

/** The place of the browser's entry, if the reader has been there. */
export function keptPlace(): Place | undefined {
  return places.get(history.state?.gatefold);
}

/** Takes the browser's entry as the one on screen. */
export function enterEntry(): void {
  const entry: Entry = { gatefold: newId(), index: shown.index + 1, ...history.state };
  if (!history.state?.gatefold) history.replaceState(entry, '');
  shown = { ...entry, path: location.pathname };
}

/** `enterEntry` for a page that has just been loaded. It gives the entry's place, and from then on places outlast the document. */
export function enterFirstEntry(): Place | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A host that redirects the reload, to add a slash, makes the browser drop the entry's state.
  if (!history.state && /reload|back/.test(load?.type ?? '')) {
    const here = stem(location.pathname);
    const [gatefold, last] = [...places].findLast(([, { path = here }]) => path === here) ?? [];
    if (last) history.replaceState({ gatefold, index: last.index ?? 0 }, '');
  }
  enterEntry();
  const place = keptPlace();

  // The browser would scroll the old page while the one to go back to is fetched. On a full load it gives a head start.
  const takeOver = (): void => {
    history.scrollRestoration = 'manual';
  };
  if (place || document.readyState === 'complete') takeOver();
  addEventListener('pageshow', () => setTimeout(takeOver));
  const store = (): void => {
    savePlace();
    writeStored(storageKey, JSON.stringify([...places].slice(-keptEntries)), 'sessionStorage');
  };
  // A phone may discard a hidden tab without another event.
  document.addEventListener('visibilitychange', () => document.hidden && store());
  addEventListener('pagehide', () => {
    history.scrollRestoration = 'auto';
    store();
  });
  return place;
}
