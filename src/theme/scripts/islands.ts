import { nextTask, onPage, whenIdle } from '../client/lifecycle.ts';
import { probe } from '../client/pages.ts';
import { noteMissingCode, showCodeFailure, waitForCode } from '../client/states.ts';

const started = new WeakMap<HTMLElement, Promise<void>>();
let reactLoaded = false;
let reported = false;

function hydrate(island: HTMLElement): Promise<void> {
  const hydrating =
    started.get(island) ??
    import('./hydrate.ts').then(async ({ hydrateIsland }) => {
      reactLoaded = true;
      // In a task of its own, so that starting React and each root do not add up to a long one.
      await nextTask();
      return hydrateIsland(island);
    });
  started.set(island, hydrating);
  return hydrating;
}

/** A press on an island that is not ready hydrates it at once, and is then repeated. */
function holdClick(event: MouseEvent): void {
  const target = event.target as Element;
  const island = target.closest?.<HTMLElement>('gf-island:not([data-ready])');
  // These work without React.
  if (!island || target.closest('a[href], summary, input, select, textarea, label, gf-children')) return;
  event.preventDefault();
  event.stopPropagation();
  void waitForCode(hydrate(island).then(() => target.dispatchEvent(new MouseEvent('click', event))));
}

/** Nobody asked for this code. A reader who is offline has a whole page, and is told only on pressing an island. */
async function reportOnce(error: unknown): Promise<void> {
  if (reported) return;
  reported = true;
  noteMissingCode();
  if (await probe(location.pathname)) showCodeFailure(error, false);
}

export function startIslands(): void {
  document.addEventListener('click', holdClick, true);
  onPage((signal) => {
    const hydrateAll = (): void => {
      if (signal.aborted) return;
      for (const island of document.querySelectorAll<HTMLElement>('gf-island')) {
        hydrate(island).catch(reportOnce);
      }
    };
    if (reactLoaded) hydrateAll();
    else whenIdle(hydrateAll);
  });
}
