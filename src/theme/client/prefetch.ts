import { delegate, nextTask, onPage, whenIdle } from './lifecycle.ts';
import { fetchPage, hasPage, isRoutable } from './pages.ts';

/** Of the links that scroll into view on one page. A link that the reader points at is always fetched. */
const limit = 8;

function isFrugal(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; effectiveType?: string } };
  return !!(connection?.saveData || connection?.effectiveType?.includes('2g'));
}

function prefetch(link: Element): boolean {
  if (isFrugal() || !isRoutable(link) || link.pathname === location.pathname || hasPage(link.pathname)) return false;
  // A click fetches it again, and reports the failure.
  fetchPage(link.pathname, { priority: 'low' }).catch(() => {});
  return true;
}

function watchLinks(signal: AbortSignal): void {
  let fetched = 0;
  let queue = Promise.resolve();
  // One to a task: starting a request takes a slow phone several milliseconds.
  const enqueue = (link: Element): void => {
    queue = queue.then(async () => {
      if (!signal.aborted && fetched < limit && prefetch(link)) {
        if (++fetched === limit) observer.disconnect();
        await nextTask();
      }
    });
  };
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) enqueue(target);
  });
  // The navbar is left to intent: it leads to references, which are large.
  for (const area of ['main', '.sidebar']) {
    for (const link of document.querySelectorAll(`${area} a[href]:not([href^="#"])`)) observer.observe(link);
  }
  signal.addEventListener('abort', () => observer.disconnect());
}

export function startPrefetching(): void {
  let pointing: number | undefined;
  delegate('pointerover', 'a[href]', (link) => {
    clearTimeout(pointing);
    // A pointer that only crosses a list fetches nothing.
    pointing = window.setTimeout(() => link.matches(':hover') && prefetch(link), 60);
  });
  delegate('pointerdown', 'a[href]', prefetch);
  delegate('focusin', 'a[href]', prefetch);
  onPage((signal) => whenIdle(() => signal.aborted || watchLinks(signal)));
}
