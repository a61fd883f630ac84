import { kinds, numberBytes, pageWeight, type StoredSection, writeNumber } from '../../../shared/search/format.ts';
import { isOwnTerm, splitRuns, termsOf, wholeTerm } from '../../../shared/search/tokenise.ts';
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

/** Text past this is searched, but gives no excerpt. */
const longestText = 8000;

/** Weighs the terms of one section after another. */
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
    const count = (id: number): void => {
      if (counts[id] === 0) seen.push(id);
      counts[id] = (counts[id] ?? 0) + 1;
    };
    let length = 0;
    for (const run of splitRuns(text)) {
      if (isOwnTerm(run)) {
        count(idOf(run));
        length++;
        continue;
      }
      let terms = idsByRun.get(run);
      if (!terms) {
        terms = termsOf(run).map(idOf);
        idsByRun.set(run, terms);
      }
      // A name counts as half its terms, and so does CJK text, whose words are about two pairs long.
      length += (terms.length + 1) >> 1;
      for (const id of terms) count(id);
    }
    const damping = k1 * (1 - b + (b * length) / typicalLength);
    for (const id of seen) {
      const frequency = counts[id] ?? 0;
      add(id, (boost * frequency) / (frequency + damping));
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

  return {
    addSection,
    result: (): Weights => ({ terms: ids.size > 0 ? `${[...ids.keys()].join(' ')} ` : '', numbers }),
  };
}

export interface Weights {
  /** Each followed by a space. */
  terms: string;
  /** For each section: how many terms it has, then each one's index in `terms` and its weight. */
  numbers: number[];
}

export function weigh(sections: SearchSection[], offset = 0): Weights {
  const weigher = createWeigher();
  for (const section of sections) weigher.addSection(section, offset);
  return weigher.result();
}

export function storeSection({ anchor, title, text, kind, context }: SearchSection): string {
  const stored: StoredSection = [
    anchor,
    title,
    text.slice(0, longestText),
    kinds.indexOf(kind ?? 'guide'),
    context ?? '',
  ];
  return JSON.stringify(stored);
}

/** All the work that one page needs, as lines: its terms, their weights, then each section as it will be stored. */
export function prepareSearch(sections: SearchSection[]): string {
  const filled = sections.filter((section) => section.title || section.text);
  const { terms, numbers } = weigh(filled);
  const bytes = Buffer.allocUnsafe(numbers.length * numberBytes);
  let end = 0;
  for (let index = 0; index < numbers.length; index++) end = writeNumber(bytes, end, numbers[index] ?? 0);
  return [terms, bytes.toString('latin1', 0, end), ...filled.map(storeSection)].join('\n');
}
