import { kinds, readNumbers, type StoredSection } from '../../shared/search/format.ts';
import type { SearchSection } from '../content.ts';
import { encodeNumbers } from './postings.ts';
import { createWeigher, type Weigher } from './weigh.ts';

/** Text past this is searched, but gives no excerpt. */
const longestText = 8000;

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

/** Some sections of a page: their weights, and each as it will be stored. */
export interface Weighed {
  numbers: Int32Array;
  stored: string[];
}

export function weighSections(sections: SearchSection[], weigher: Weigher): Weighed {
  const filled = sections.filter((section) => section.title || section.text);
  return { numbers: new Int32Array(weigher.weigh(filled)), stored: filled.map(storeSection) };
}

/** All the work that a guide needs, for the cache, as lines: its terms, their weights, then each stored section. */
export function prepareSearch(sections: SearchSection[]): string {
  const weigher = createWeigher();
  const { numbers, stored } = weighSections(sections, weigher);
  return [[...weigher.ids.keys()].join(' '), encodeNumbers(numbers), ...stored].join('\n');
}

/** What `prepareSearch` gave, with the terms numbered by another weigher. */
export function readPrepared(prepared: string, weigher: Weigher): Weighed {
  const [terms, weights = '', ...stored] = prepared.split('\n');
  const ids = terms ? terms.split(' ').map(weigher.idOf) : [];
  const numbers = readNumbers(weights);
  for (let at = 0; at < numbers.length; ) {
    const end = at + 1 + 2 * (numbers[at] ?? 0);
    for (at++; at < end; at += 2) numbers[at] = ids[numbers[at] ?? 0] ?? 0;
  }
  return { numbers, stored };
}
