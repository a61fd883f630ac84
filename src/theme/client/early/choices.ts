/** A browser that forbids storage throws when it is read. */
export function stored(key: string, area: 'localStorage' | 'sessionStorage' = 'localStorage'): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** What the address asks for. */
export function asked(parameter: string): string | null {
  return new URLSearchParams(location.search).get(parameter);
}
