import { kinds, numberBytes, type StoredSection, writeNumber } from '../../../shared/search/format.ts';
import type { SearchSection } from '../../site/content.ts';
import { weigh } from './weigh.ts';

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

/** All the work that one page needs, as lines: its terms, their weights, then each section as it will be stored. */
export function prepareSearch(sections: SearchSection[]): string {
  const filled = sections.filter((section) => section.title || section.text);
  const { terms, numbers } = weigh(filled);
  const bytes = Buffer.allocUnsafe(numbers.length * numberBytes);
  let end = 0;
  for (let index = 0; index < numbers.length; index++) end = writeNumber(bytes, end, numbers[index] ?? 0);
  return [terms.join(' '), bytes.toString('latin1', 0, end), ...filled.map(storeSection)].join('\n');
}
