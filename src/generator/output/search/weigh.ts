import { pageWeight } from '../../../shared/search/format.ts';
import { splitRuns, termsOf, wholeTerm } from '../../../shared/search/tokenise.ts';
import type { SearchSection } from '../../site/content.ts';

// BM25's usual constants. The typical lengths are fixed, so a page's weights never depend on other pages.
const k1 = 1.2;
const b = 0.75;
const fields = {
  title: { boost: 22, typicalLength: 3 },
  context: { boost: 8, typicalLength: 5 },
  text: { boost: 13, typicalLength: 80 },
};
const wholeBoost = 24;
const boostByKind = { guide: 1, operation: 1, schema: 0.85, parameter: 0.75, field: 0.7, response: 0.4 };

/** Weighs the terms of one section after another. Each distinct word is tokenised once. */
function createWeigher() {
  const ids = new Map<string, number>();
  const idsByRun = new Map<string, number[]>();
  const counts: number[] = [];
  const weights: number[] = [];
  const numbers: number[] = [];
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

  function addField(text: string, { boost, typicalLength }: typeof fields.text): void {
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
    const damping = k1 * (1 - b + (b * length) / typicalLength);
    for (const id of seen) {
      const count = counts[id] ?? 0;
      add(id, (boost * count) / (count + damping));
      counts[id] = 0;
    }
  }

  function addSection({ title, text, context, kind }: SearchSection, offset: number): void {
    if (title) {
      addField(title, fields.title);
      add(idOf(wholeTerm(title)), wholeBoost);
    }
    if (context) addField(context, fields.context);
    if (context && kind === 'operation') add(idOf(wholeTerm(context.replace(/^\w+ /, ''))), wholeBoost);
    addField(text, fields.text);
    numbers.push(weighed.length);
    const boost = boostByKind[kind ?? 'guide'];
    for (const id of weighed) {
      numbers.push(id, offset + Math.min(pageWeight - 1, Math.ceil((weights[id] ?? 0) * boost)));
      weights[id] = 0;
    }
    weighed = [];
  }

  return { addSection, result: (): Weights => ({ terms: [...ids.keys()], numbers }) };
}

export interface Weights {
  terms: string[];
  /** For each section: how many terms it has, then each one's index in `terms` and its weight. */
  numbers: ArrayLike<number>;
}

export function weigh(sections: SearchSection[], offset = 0): Weights {
  const weigher = createWeigher();
  for (const section of sections) weigher.addSection(section, offset);
  return weigher.result();
}
