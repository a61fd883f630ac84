import { pageWeight } from '../../../shared/search/format.ts';
import { wholeTerm } from '../../../shared/search/tokenise.ts';
import type { SearchSection } from '../../site/content.ts';
import { createLexicon } from './lexicon.ts';

// BM25's usual constants. The typical lengths are fixed, so a page's weights never depend on other pages.
const k1 = 1.2;
const b = 0.75;
const fields = {
  title: { boost: 22, typicalLength: 4 },
  context: { boost: 8, typicalLength: 5 },
  text: { boost: 13, typicalLength: 100 },
};
const wholeBoost = 24;
const boostByKind = { guide: 1, operation: 1, schema: 0.85, parameter: 0.75, field: 0.7, response: 0.4 };

export interface Weights {
  terms: string[];
  /** For each section: how many terms it has, then each one's index in `terms` and its weight. */
  numbers: number[];
}

// Kept from page to page for speed alone: no result depends on what was weighed before.
let lexicon = createLexicon();
/** By term, and all zero between uses: its count in a field, its weight in a section, its index in a page plus one. */
let [counts, weights, indexes] = [new Int32Array(0), new Float64Array(0), new Int32Array(0)];

function makeRoom(): void {
  if (lexicon.terms.length <= counts.length) return;
  const size = lexicon.terms.length * 2;
  const known = indexes;
  [counts, weights, indexes] = [new Int32Array(size), new Float64Array(size), new Int32Array(size)];
  indexes.set(known);
}

function addField(ids: number[], { boost, typicalLength }: typeof fields.text, weighed: number[]): void {
  const damping = k1 * (1 - b + (b * ids.length) / typicalLength);
  for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
  for (const id of ids) {
    const count = counts[id] ?? 0;
    if (count === 0) continue;
    if (weights[id] === 0) weighed.push(id);
    weights[id] = (weights[id] ?? 0) + (boost * count) / (count + damping);
    counts[id] = 0;
  }
}

/** Fills `weights` for one section, and gives the terms that it has. */
function weighSection({ title, text, context = '', kind }: SearchSection): number[] {
  const path = kind === 'operation' ? context.replace(/^\w+ /, '') : '';
  const wholes = [title, path].filter(Boolean).map((name) => lexicon.idOf(wholeTerm(name)));
  const found = { title: lexicon.read(title), context: lexicon.read(context), text: lexicon.read(text) };
  makeRoom();
  const weighed = [...new Set(wholes)];
  for (const id of weighed) weights[id] = wholeBoost;
  addField(found.title, fields.title, weighed);
  addField(found.context, fields.context, weighed);
  addField(found.text, fields.text, weighed);
  return weighed;
}

/** `offset` is added to every weight. */
export function weigh(sections: SearchSection[], offset = 0): Weights {
  if (lexicon.isFull()) lexicon = createLexicon();
  const used: number[] = [];
  const numbers: number[] = [];
  for (const section of sections) {
    const weighed = weighSection(section);
    const boost = boostByKind[section.kind ?? 'guide'];
    numbers.push(weighed.length);
    for (const id of weighed) {
      indexes[id] ||= used.push(id);
      numbers.push((indexes[id] ?? 0) - 1, offset + Math.min(pageWeight - 1, Math.ceil((weights[id] ?? 0) * boost)));
      weights[id] = 0;
    }
  }
  for (const id of used) indexes[id] = 0;
  return { terms: used.map((id) => lexicon.terms[id] ?? ''), numbers };
}
