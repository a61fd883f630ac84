/** `['paths', '/a']` gives `#/paths/~1a`. Only `%` is percent-encoded. */
export function pointerTo(path: string[]): string {
  const escaped = path.map((key) => `/${key.replaceAll('~', '~0').replaceAll('/', '~1').replaceAll('%', '%25')}`);
  return `#${escaped.join('')}`;
}

/** Percent-decodes text. A stray `%` stays as typed. */
export function decodePercents(text: string): string {
  try {
    return text.includes('%') ? decodeURIComponent(text) : text;
  } catch {
    return text;
  }
}

/** The keys of a pointer such as `#/paths/~1a`. */
export function pathOfPointer(pointer: string): string[] {
  const keys = decodePercents(pointer).split('/').slice(1);
  return keys.map((key) => (key.includes('~') ? key.replaceAll('~1', '/').replaceAll('~0', '~') : key));
}

export function valueAt(root: unknown, path: string[]): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}
