import { patience, probe } from './pages.ts';
import { focusQuietly } from './view.ts';

type Cause = 'unreachable' | 'timeout' | 'codeFailed';

/** Says something to a screen reader. */
export function announce(text: string): void {
  const region = document.getElementById('gf.announcer');
  if (region) region.textContent = text;
}

/** A piece of interface text that the page carries for its script. */
export function stateText(name: 'loading' | 'copied' | 'copyFailed' | Cause): string {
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

function fromTemplate(name: string, text: string, retry: () => void): HTMLElement | undefined {
  const template = document.querySelector<HTMLTemplateElement>('template[id="gf.states"]');
  const box = template?.content.querySelector(name)?.cloneNode(true) as HTMLElement | undefined;
  box?.querySelector('pre')?.append(text);
  box?.querySelector('.retry')?.addEventListener('click', retry);
  box?.querySelector('.dismiss')?.addEventListener('click', clearFailure);
  return box;
}

let failure: { box: HTMLElement; opener: HTMLElement } | undefined;

function dismissOnEscape({ key, isComposing }: KeyboardEvent): void {
  if (key === 'Escape' && !isComposing) clearFailure();
}

/** If the box has the focus, it goes back to where it came from. */
export function clearFailure(): void {
  if (!failure) return;
  const { box, opener } = failure;
  if (box.contains(document.activeElement)) {
    focusQuietly(opener !== document.body && opener.checkVisibility() ? opener : undefined);
  }
  box.remove();
  failure = undefined;
  removeEventListener('keydown', dismissOnEscape);
}

/** Something could not be fetched. The page that is showing stays readable. */
export function showFailure(cause: Cause, retry: () => void, error?: unknown, takesFocus = true): void {
  clearFailure();
  // A browser words its errors in English only.
  const detail = error instanceof Error && document.documentElement.lang.startsWith('en') ? describe(error) : '';
  const box = fromTemplate('.failure', `${stateText(cause)}\n${detail}`.trim(), retry);
  if (!box) return;
  failure = { box, opener: document.activeElement as HTMLElement };
  document.body.append(box);
  if (takesFocus) box.querySelector('button')?.focus();
  addEventListener('keydown', dismissOnEscape);
}

/** A browser remembers a failed import, so only a full load can fetch it again. */
export let codeIsMissing = false;

export function noteMissingCode(): void {
  codeIsMissing = true;
}

/** Retry reloads only if the host answers: the browser's error page would take the place of a readable one. */
export function showCodeFailure(error: unknown, takesFocus = true): void {
  noteMissingCode();
  const retry = async (): Promise<void> =>
    (await probe(location.pathname)) ? location.reload() : showFailure('unreachable', retry, error);
  showFailure('codeFailed', retry, error, takesFocus);
}

/** Shows the progress of code that the reader is waiting for. Gives nothing if it fails. */
export async function waitForCode<Code>(code: Promise<Code>): Promise<Code | undefined> {
  let late = false;
  startLoading();
  const timer = setTimeout(() => {
    late = true;
    stopLoading();
    showCodeFailure(undefined);
  }, patience);
  try {
    await code;
    if (late) clearFailure();
    return code;
  } catch (error) {
    showCodeFailure(error);
    return undefined;
  } finally {
    clearTimeout(timer);
    stopLoading();
  }
}

/** Rendering threw. Trying again renders the page afresh. */
export function showCrash(error: unknown): void {
  if (document.querySelector('.crash')) return;
  const box = fromTemplate('.crash', describe(error), () =>
    document.dispatchEvent(new CustomEvent('gatefold:refresh')),
  );
  if (!box) return;
  // The heading is made here so that the source of a page has only one.
  const heading = Object.assign(document.createElement('h1'), { textContent: box.dataset.title, tabIndex: -1 });
  box.prepend(heading);
  document.querySelector('main')?.prepend(box);
  heading.focus();
}
