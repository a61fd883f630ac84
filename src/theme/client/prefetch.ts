import { delegate, nextTask, onPage, whenIdle } from './lifecycle.ts';
import { isRoutable } from './links.ts';
import { hasPage, pressPage, requestPage } from './pages.ts';
import { isLoading } from './router.ts';

/** Of the links that scroll into view on one page. A link that the reader points at is always fetched. */
const limit = 8;

function isFrugal(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; effectiveType?: string } };
  return !!(connection?.saveData || connection?.effectiveType?.includes('2g'));
}

function mayFetch(link: Element): link is HTMLAnchorElement {
  return !isFrugal() && !isLoading() && isRoutable(link) && link.pathname !== location.pathname;
}

/** The click then only asks whether the page has changed, and has a copy to show if the host is out of reach. */
function prefetch(link: Element): boolean {
  if (!mayFetch(link) || hasPage(link.pathname)) return false;
  // A click fetches it again, and reports the failure.
  requestPage(link.pathname, 'low').catch(() => {});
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
  delegate('pointerdown', 'a[href]', (link) => mayFetch(link) && pressPage(link.pathname));
  delegate('focusin', 'a[href]', prefetch);
  onPage((signal) => whenIdle(() => signal.aborted || watchLinks(signal)));
}
