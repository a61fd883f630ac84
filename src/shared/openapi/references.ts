import type { OpenApiDocument, Ref } from './document.ts';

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

export function isRef(value: unknown): value is Ref {
  return typeof value === 'object' && value !== null && typeof (value as Ref).$ref === 'string';
}

/** `Order` for `#/components/schemas/Order`, and undefined for any other pointer. */
export function schemaNameOf(pointer: string): string | undefined {
  const [components, schemas, name, ...rest] = pathOfPointer(pointer);
  return components === 'components' && schemas === 'schemas' && rest.length === 0 ? name : undefined;
}

/** Follows `$ref`s to their end. Keys beside a `$ref` win over the target's. A loop gives only those keys. */
export function resolveRef<T>(document: OpenApiDocument, value: T | Ref): T {
  let current: unknown = value;
  let siblings: object | undefined;
  const seen: string[] = [];
  while (isRef(current)) {
    const { $ref } = current;
    if (Object.keys(current).length > 1) {
      const { $ref: _followed, ...rest } = current;
      siblings = { ...rest, ...siblings };
    }
    current = seen.includes($ref) ? {} : (valueAt(document, pathOfPointer($ref)) ?? {});
    seen.push($ref);
  }
  return (siblings && current !== false ? { ...(current as object), ...siblings } : current) as T;
}
