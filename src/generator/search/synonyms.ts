import { addTo } from '../../shared/groups.ts';
import { remember } from '../../shared/memo.ts';
import { pageWeight, readNumbers, subjectTerm } from '../../shared/search/format.ts';
import { stem } from '../../shared/search/query.ts';
import { phraseKey } from '../../shared/search/synonyms.ts';
import { isCjk, nameParts, pairs, splitRuns, wholeTerm } from '../../shared/search/tokenise.ts';
import { encodeNumbers } from './postings.ts';

/** Weights by place. A place is twice a section's number, and 1 more for the title of its page. */
type Weights = Map<number, number>;

/** What a title that is the very phrase adds, as for a word of the query. */
const wholeShare = 0.6;

function raise(weights: Weights, place: number, weight: number): void {
  if (weight > (weights.get(place) ?? 0)) weights.set(place, weight);
}

function encode(weights: Weights): string {
  const numbers: number[] = [];
  let previous = 0;
  for (const place of Int32Array.from(weights.keys()).sort()) {
    const weight = Math.min(pageWeight - 1, Math.round(weights.get(place) ?? 0));
    numbers.push((place >> 1) - previous, (place & 1) * pageWeight + weight);
    previous = place >> 1;
  }
  return encodeNumbers(numbers);
}

/**
 * Gives each group of synonyms one term, which is found wherever one of its phrases is. So a query costs one more
 * look-up, however many synonyms it has. `subjects` lists the phrases of each term; groups found nowhere are left out.
 */
export function indexSynonyms(
  groups: string[][],
  ids: Map<string, number>,
  postingsOf: (id: number) => string,
): { subjects: string[]; terms: Map<string, string> } {
  const starts = new Set(groups.flat().flatMap((phrase) => phrase.toLowerCase().match(/\b[a-z]{2}/g) ?? []));
  const forms = new Map<string, number[]>();
  for (const [term, id] of ids) if (starts.has(term.slice(0, 2))) addTo(forms, stem(term), id);

  const known = new Map<string, Weights>();
  const weightsOf = (term: string): Weights =>
    remember(known, term, () => {
      const weights: Weights = new Map();
      for (const id of forms.get(stem(term)) ?? [ids.get(term) ?? []].flat()) {
        const numbers = readNumbers(postingsOf(id));
        for (let at = 0, section = 0; at < numbers.length; at += 2) {
          section += numbers[at] ?? 0;
          const stored = numbers[at + 1] ?? 0;
          raise(weights, section * 2 + Number(stored >= pageWeight), stored % pageWeight);
        }
      }
      return weights;
    });

  const [subjects, terms] = [[] as string[], new Map<string, string>()];
  for (const phrases of groups) {
    const found: Weights = new Map();
    for (const phrase of phrases) {
      const runs = splitRuns(phrase);
      const parts = runs.flatMap((run) => (isCjk(run) && run.length > 1 ? pairs(run) : nameParts(run))).map(weightsOf);
      const whole = weightsOf(wholeTerm(phrase));
      // Words of a phrase may stand apart in a section, so they count for less than one word would.
      const trust = runs.length > 1 ? 0.8 : 1;
      const [rarest, ...others] = parts.sort((a, b) => a.size - b.size);
      rarest?.forEach((weight, place) => {
        let least = weight;
        for (const part of others) least = Math.min(least, part.get(place) ?? 0);
        raise(found, place, least * trust + (whole.get(place) ?? 0) * wholeShare);
      });
    }
    if (found.size === 0) continue;
    terms.set(subjectTerm(subjects.length), encode(found));
    subjects.push([...new Set(phrases.map(phraseKey))].join(' '));
  }
  return { subjects, terms };
}
