export type StorageArea = 'localStorage' | 'sessionStorage';

// What the browser refused to store still holds until the page is left.
const unsaved = new Map<string, string | undefined>();

export function readStored(key: string, area: StorageArea = 'localStorage'): string | undefined {
  if (unsaved.has(area + key)) return unsaved.get(area + key);
  try {
    return window[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the key. */
export function writeStored(key: string, value: string | undefined, area: StorageArea = 'localStorage'): void {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, value);
    unsaved.delete(area + key);
  } catch {
    unsaved.set(area + key, value);
  }
}

/** Calls `listener` when another tab changes the key. Gives a function that stops it. */
export function watchStored(key: string, listener: () => void): () => void {
  const changed = (event: StorageEvent): void => {
    if (event.key === key || event.key === null) listener();
  };
  addEventListener('storage', changed);
  return () => removeEventListener('storage', changed);
}
