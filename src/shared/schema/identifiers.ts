// JSON Schema 2020-12's addresses: `$id` starts a resource, and an anchor's name holds only within its resource.

/** A resource, or an anchor in one. */
export interface Identifier {
  /** The resource's absolute URI. */
  uri: string;
  anchor?: string;
  dynamic?: boolean;
  /** The keys that lead to the schema. */
  path: string[];
}

type Node = Record<string, unknown>;

/** The resource that a reference names, without its fragment. */
export function resolveUri(reference: string, base: string): string {
  const [address = ''] = reference.split('#');
  return address && URL.canParse(address, base) ? new URL(address, base).href : base;
}

/** `$self` is the `$id` of an OpenAPI document. */
function baseWithin(node: Node | undefined, base: string): string {
  const id = node?.$id ?? node?.$self;
  return typeof id === 'string' ? resolveUri(id, base) : base;
}

/** The URI that a reference at `path` is relative to, in a file whose own is `uri`. */
export function baseAt(root: unknown, uri: string, path: string[]): string {
  let node = root as Node | undefined;
  let base = baseWithin(node, uri);
  for (const key of path) {
    node = node?.[key] as Node | undefined;
    base = baseWithin(node, base);
  }
  return base;
}

export function identifiersIn(value: unknown, base: string, path: string[] = []): Identifier[] {
  if (typeof value !== 'object' || value === null) return [];
  const { $id, $anchor, $dynamicAnchor } = value as Node;
  const uri = baseWithin(value as Node, base);
  // Before 2019, an anchor was written `$id: '#name'`.
  const anchors = [$dynamicAnchor, $anchor, typeof $id === 'string' && /^#([^/]+)$/.exec($id)?.[1]];
  return [
    ...(uri === base ? [] : [{ uri, path }]),
    ...anchors.flatMap((anchor, at) => (typeof anchor === 'string' ? [{ uri, anchor, dynamic: at === 0, path }] : [])),
    ...Object.entries(value).flatMap(([key, member]) => identifiersIn(member, uri, [...path, key])),
  ];
}

/** Each `$ref` and `$dynamicRef` under a value. */
export function referencesIn(value: unknown, path: string[] = []): { reference: string; path: string[] }[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) => {
    if (typeof member !== 'string') return referencesIn(member, [...path, key]);
    return key === '$ref' || key === '$dynamicRef' ? [{ reference: member, path: [...path, key] }] : [];
  });
}
