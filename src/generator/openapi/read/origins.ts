import { remember } from '../../../shared/memo.ts';
import { keepOrder, keyOrder, type OpenApiDocument, valueAt } from '../../../shared/openapi.ts';
import type { Location } from '../../diagnostics.ts';
import type { Context } from './context.ts';
import type { SpecFiles } from './files.ts';
import { type Place, pathOf } from './place.ts';

/** A tree of the paths at which the bundle departs from its root file. */
export interface Origins {
  /** The source file, then the keys in it. Absent where the value is simply inside its parent's source. */
  from?: string[];
  /** The author's order of keys, where JSON would lose it. */
  order?: string[];
  members?: [string, Origins][];
}

export function traceOrigins(context: Context, document: OpenApiDocument): Origins {
  function trace(
    value: unknown,
    key: string,
    place: Place | undefined,
    parent: Place | undefined,
  ): Origins | undefined {
    const moved = place && (place.parent !== parent || place.key !== key);
    let origins: Origins | undefined = moved ? { from: [place.file, ...pathOf(place)] } : undefined;
    if (typeof value !== 'object' || value === null) return origins;
    const node = value as Record<string, unknown> & { [keyOrder]?: string[] };
    if (node[keyOrder]) origins = { ...origins, order: node[keyOrder] };
    const elsewhere = context.memberPlaces.get(node);
    for (const name of Object.keys(node)) {
      const member = node[name];
      const own = typeof member === 'object' && member !== null;
      if (!own && !elsewhere) continue;
      const inner = trace(member, name, own ? context.places.get(member) : elsewhere?.get(name), place);
      if (!inner) continue;
      origins ??= {};
      origins.members ??= [];
      origins.members.push([name, inner]);
    }
    return origins;
  }
  return trace(document, '', context.root.place, undefined) ?? {};
}

/** Puts back the order of integer-like keys, which JSON and a worker's messages lose. */
export function restoreOrder(value: unknown, origins: Origins): void {
  if (origins.order) keepOrder(value as object, origins.order);
  for (const [key, inner] of origins.members ?? []) restoreOrder(valueAt(value, [key]), inner);
}

/** Gives, for a path into the bundle, the source file and then the keys in it. */
function sourceFinder(origins: Origins): (path: readonly string[]) => string[] {
  const indexes = new Map<Origins, Map<string, Origins>>();
  return (path) => {
    let node: Origins | undefined = origins;
    let source = [...(origins.from ?? [])];
    for (const key of path) {
      node = node && remember(indexes, node, ({ members }) => new Map(members)).get(key);
      if (node?.from) source = [...node.from];
      else source.push(key);
    }
    return source;
  };
}

export type Locator = (path: readonly string[]) => Location;

export function locatorOf(origins: Origins, files: SpecFiles): Locator {
  const sourceOf = sourceFinder(origins);
  return (path) => {
    const [file = '', ...keys] = sourceOf(path);
    return files.locate(file, keys);
  };
}
