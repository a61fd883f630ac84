/** A position in a source file, as a chain of keys. Chains share their parents, so one per value is cheap. */
export interface Place {
  file: string;
  parent?: Place;
  key?: string;
  /** Kept by `idOf`. */
  id?: string;
}

export function inside(parent: Place, ...keys: string[]): Place {
  let place = parent;
  for (const key of keys) place = { file: parent.file, parent: place, key };
  return place;
}

export function pathOf(place: Place): string[] {
  const path: string[] = [];
  for (let step = place; step.parent; step = step.parent) path.push(step.key as string);
  return path.reverse();
}

export function idOf(place: Place): string {
  place.id ??= place.parent ? `${idOf(place.parent)}\0${place.key}` : place.file;
  return place.id;
}
