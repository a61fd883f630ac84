import { distance } from 'fastest-levenshtein';

/**
 * Pairs the places that have no entry with the entries whose place is gone, the most alike first. All are of one
 * source text, so only their keys tell which belongs where. Two keys that differ in more than one name are no pair.
 */
export function pairRenamed<Place extends { key: string }, Held extends { entry: { key: string } }>(
  places: Place[],
  strays: Held[],
): Map<Place, Held> {
  const candidates = strays.flatMap((held) => {
    const names = held.entry.key.split(' > ');
    const isRenamed = ({ key }: Place): boolean =>
      key.split(' > ').filter((name, at) => name !== names[at]).length <= 1;
    return places.filter(isRenamed).map((place) => ({ place, held, cost: distance(place.key, held.entry.key) }));
  });
  const [pairs, taken] = [new Map<Place, Held>(), new Set<Held>()];
  for (const { place, held } of candidates.sort((a, b) => a.cost - b.cost)) {
    if (pairs.has(place) || taken.has(held)) continue;
    pairs.set(place, held);
    taken.add(held);
  }
  return pairs;
}

/** Whether one source text has been translated in more than one way. */
export function disagree(all: { entry: { translation: string } }[]): boolean {
  return all.some(({ entry }) => entry.translation !== all[0]?.entry.translation);
}
