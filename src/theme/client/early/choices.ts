/** A browser that forbids storage throws when it is read. */
export function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** What the address asks for. */
export function asked(parameter: string): string | null {
  return new URLSearchParams(location.search).get(parameter);
}
