import { isLoading } from './router.ts';

/** Settles once the last dialog's entry is left. History moves take a moment, and the next dialog may open in it. */
let left: Promise<unknown> = Promise.resolve();

/**
 * Makes Back close a dialog, by giving it a history entry. Call what it returns once the dialog has closed, to leave
 * that entry. A link that is followed from the dialog takes the entry's place.
 */
export function closeOnBack(close: () => void): () => void {
  const open = new AbortController();
  const { signal } = open;
  void left.then(() => {
    if (signal.aborted) return;
    const entry = history.state;
    // A reload or Forward can lead to the entry of an earlier dialog.
    if (!entry?.dialog) history.pushState({ ...entry, index: entry?.index + 1, dialog: true }, '');
    addEventListener('popstate', () => history.state?.dialog || close(), { signal });
  });
  return () => {
    if (signal.aborted) return;
    open.abort();
    if (!history.state?.dialog || isLoading()) return;
    left = new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
    history.back();
  };
}
