import { distance } from 'fastest-levenshtein';

/** The candidate that `typed` most likely meant, if any is close. Letter case costs nothing. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase();
  let best: string | undefined;
  let bound = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - wanted.length) >= bound) continue;
    const cost = distance(wanted, candidate.toLowerCase());
    if (cost < bound) [best, bound] = [candidate, cost];
  }
  return best;
}

/** A remedy that names the nearest candidate, or `otherwise` when none is close. */
export function suggest(typed: string, candidates: Iterable<string>, otherwise: string): string {
  const match = nearest(typed, candidates);
  return match === undefined ? otherwise : `Did you mean "${match}"?`;
}
