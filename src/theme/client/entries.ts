import { currentPosition, type Position } from './position.ts';
import { readStored, writeStored } from './storage.ts';

// Scroll positions by history entry. They are kept here, as an entry cannot be changed once the reader has left it.
const storageKey = 'gatefold.scroll';
const keptEntries = 100;

function storedPositions(): Map<string, Position> {
  try {
    return new Map(JSON.parse(readStored(storageKey, 'sessionStorage') ?? '[]'));
  } catch {
    return new Map();
  }
}

const positions = storedPositions();
let shown = '';

export function saveScroll(): void {
  positions.delete(shown);
  positions.set(shown, currentPosition());
}

/** Takes the current history entry as the one on screen, and gives where it was scrolled to, if it has been seen. */
export function enterEntry(): Position | undefined {
  shown = history.state?.gatefold ?? Math.random().toString(36).slice(2);
  history.replaceState({ ...history.state, gatefold: shown }, '');
  return positions.get(shown);
}

/** Where a page that has just been loaded was scrolled to, if the reader has come back to it. */
export function enterFirstEntry(): Position | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A host that redirects the reload, to add a slash, makes the browser drop the entry's state and position.
  const last = load?.type === 'reload' ? [...positions.values()].at(-1) : undefined;
  return enterEntry() ?? last;
}

export function keepScrollPositions(): void {
  // The browser would scroll the old page while the one to go back to is fetched. Across full loads it does better.
  const takeOver = (): void => {
    history.scrollRestoration = 'manual';
  };
  if (document.readyState === 'complete') takeOver();
  addEventListener('pageshow', () => setTimeout(takeOver));
  addEventListener('pagehide', () => {
    history.scrollRestoration = 'auto';
    saveScroll();
    writeStored(storageKey, JSON.stringify([...positions].slice(-keptEntries)), 'sessionStorage');
  });
}
