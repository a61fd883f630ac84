/** `signal` aborts when the page is swapped out: pass it to `addEventListener`. */
export type PageHook = (signal: AbortSignal) => void;

const hooks: PageHook[] = [];
let page: AbortController | undefined;

/** Runs `hook` for the page that is showing and for each later one: after the swap, before scrolling and paint. */
export function onPage(hook: PageHook): void {
  hooks.push(hook);
  if (page) hook(page.signal);
}

/** Runs `cleanup` once, when the page that is showing is swapped out. */
export function onLeave(cleanup: () => void): void {
  page?.signal.addEventListener('abort', cleanup);
}

export function enterPage(): void {
  page = new AbortController();
  for (const hook of [...hooks]) hook(page.signal);
}

export function leavePage(): void {
  page?.abort();
  page = undefined;
}

/** Handles an event for every element that matches, now or later. */
export function delegate<Type extends keyof DocumentEventMap>(
  type: Type,
  selector: string,
  handle: (element: HTMLElement, event: DocumentEventMap[Type]) => void,
): void {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
    if (element) handle(element, event);
  });
}

/** Runs `work` when the browser has nothing better to do, and within a second. */
export function whenIdle(work: () => void): void {
  if ('requestIdleCallback' in globalThis) requestIdleCallback(work, { timeout: 1000 });
  else setTimeout(work, 100);
}

/** Lets the browser handle input and paint before the caller goes on. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
