import { remember } from '../../shared/memo.ts';
import { pageWeight } from '../../shared/search/format.ts';
import { pathTerm } from '../../shared/search/paths.ts';
import { splitRuns, termsOf, wholeTerm } from '../../shared/search/tokenise.ts';
import type { SearchSection } from '../content.ts';

// BM25's usual constants. The typical lengths are fixed, so a page's weights never depend on other pages.
const k1 = 1.2;
const b = 0.75;
const fields = {
  title: { boost: 22, typicalLength: 3 },
  context: { boost: 8, typicalLength: 5 },
  text: { boost: 13, typicalLength: 80 },
};
const wholeBoost = 24;
/** A longer text seldom comes twice, so its tally is not kept. */
const longestRepeated = 400;
const boostByKind = { guide: 1, operation: 1, schema: 0.85, parameter: 0.75, field: 0.7, response: 0.4 };

/** The length of a text, then the number of each of its terms with how often it occurs. */
type Tally = number[];

export interface Weigher {
  /** The number of each term so far. */
  ids: Map<string, number>;
  idOf(term: string): number;
  /** For each section: how many terms it has, then each one's number and its weight. */
  weigh(sections: SearchSection[], offset?: number): number[];
}

/** Each distinct word and text is tokenised once: the fields of a large spec repeat most of theirs. */
export function createWeigher(): Weigher {
  const ids = new Map<string, number>();
  const idsByRun = new Map<string, number[]>();
  const tallies = new Map<string, Tally>();
  const wholes = new Map<string, number>();
  const counts: number[] = [];
  const weights: number[] = [];
  let weighed: number[] = [];

  function idOf(term: string): number {
    let id = ids.get(term);
    if (id === undefined) {
      id = ids.size;
      ids.set(term, id);
      counts.push(0);
      weights.push(0);
    }
    return id;
  }

  function add(id: number, weight: number): void {
    if (weights[id] === 0) weighed.push(id);
    weights[id] = (weights[id] ?? 0) + weight;
  }

  function tallyOf(text: string): Tally {
    const seen: number[] = [];
    let length = 0;
    for (const run of splitRuns(text)) {
      let terms = idsByRun.get(run);
      if (!terms) {
        terms = termsOf(run).map(idOf);
        idsByRun.set(run, terms);
      }
      // A name counts as half its terms, and so does CJK text, whose words are about two pairs long.
      length += (terms.length + 1) >> 1;
      for (const id of terms) {
        if (counts[id] === 0) seen.push(id);
        counts[id] = (counts[id] ?? 0) + 1;
      }
    }
    const tally = [length];
    for (const id of seen) {
      tally.push(id, counts[id] ?? 0);
      counts[id] = 0;
    }
    return tally;
  }

  function addField(text: string, { boost, typicalLength }: typeof fields.text): void {
    const tally = text.length > longestRepeated ? tallyOf(text) : remember(tallies, text, tallyOf);
    const damping = k1 * (1 - b + (b * (tally[0] ?? 0)) / typicalLength);
    for (let at = 1; at < tally.length; at += 2) {
      const count = tally[at + 1] ?? 0;
      add(tally[at] ?? 0, (boost * count) / (count + damping));
    }
  }

  const wholeId = (text: string): number => idOf(wholeTerm(text));

  function weigh(sections: SearchSection[], offset = 0): number[] {
    const numbers: number[] = [];
    for (const { title, text, context, kind } of sections) {
      if (title) {
        addField(title, fields.title);
        add(remember(wholes, title, wholeId), wholeBoost);
      }
      if (context) addField(context, fields.context);
      if (context && kind === 'operation') {
        const path = context.replace(/^\w+ /, '');
        add(wholeId(path), wholeBoost);
        if (path.startsWith('/')) add(idOf(pathTerm(path)), wholeBoost);
      }
      addField(text, fields.text);
      numbers.push(weighed.length);
      const boost = boostByKind[kind ?? 'guide'];
      for (const id of weighed) {
        numbers.push(id, offset + Math.min(pageWeight - 1, Math.ceil((weights[id] ?? 0) * boost)));
        weights[id] = 0;
      }
      weighed = [];
    }
    return numbers;
  }

  return { ids, idOf, weigh };
}
