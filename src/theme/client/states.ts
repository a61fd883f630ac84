/** Says something to a screen reader. */
export function announce(text: string): void {
  const region = document.getElementById('gf.announcer');
  if (region) region.textContent = text;
}

/** A piece of interface text that the page carries for its script. */
export function stateText(name: 'loading' | 'copied' | 'copyFailed'): string {
  return document.getElementById('gf.states')?.dataset[name] ?? '';
}

let loadingTimer: number | undefined;

/** The progress bar and the spinner show only once loading has taken 200 ms. */
export function startLoading(): void {
  loadingTimer ??= window.setTimeout(() => {
    document.documentElement.dataset.loading = '';
    announce(stateText('loading'));
  }, 200);
}

export function stopLoading(): void {
  clearTimeout(loadingTimer);
  loadingTimer = undefined;
  delete document.documentElement.dataset.loading;
}

function describe(error: unknown, depth = 0): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause && depth < 5 ? `${error.message}\n${describe(error.cause, depth + 1)}` : error.message;
}

function fromTemplate(name: string, error: unknown, retry: () => void): HTMLElement | undefined {
  const template = document.querySelector<HTMLTemplateElement>('template[id="gf.states"]');
  const box = template?.content.querySelector(name)?.cloneNode(true) as HTMLElement | undefined;
  box?.querySelector('pre')?.append(describe(error));
  box?.querySelector('.retry')?.addEventListener('click', retry);
  box?.querySelector('.dismiss')?.addEventListener('click', clearFailure);
  return box;
}

export function clearFailure(): void {
  document.querySelector('.failure')?.remove();
}

/** Something could not be fetched. The page that is showing stays readable. */
export function showFailure(error: unknown, retry: () => void): HTMLElement | undefined {
  clearFailure();
  const box = fromTemplate('.failure', error, retry);
  if (box) document.body.append(box);
  return box;
}

/** Code could not be fetched. A browser remembers a failed import, so only a reload can fetch it again. */
export function showCodeFailure(error: unknown): void {
  showFailure(error, () => location.reload());
}

/** Rendering threw. Trying again renders the page afresh. */
export function showCrash(error: unknown): void {
  if (document.querySelector('.crash')) return;
  const box = fromTemplate('.crash', error, () => document.dispatchEvent(new CustomEvent('gatefold:refresh')));
  if (!box) return;
  // The heading is made here so that the source of a page has only one.
  const heading = Object.assign(document.createElement('h1'), { textContent: box.dataset.title, tabIndex: -1 });
  box.prepend(heading);
  document.querySelector('main')?.prepend(box);
  heading.focus();
}
