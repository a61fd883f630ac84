import type { Section } from '../../shared/search/files.ts';
import { type Kind, kinds } from '../../shared/search/format.ts';

export interface Group {
  name: Kind | 'best' | 'further';
  sections: Section[];
}

const bestCount = 3;

/** Each result may cost a fetch for its text, so the first answer is one screenful. */
export const firstResults = 7;

/** The best few in order of score, then the rest of the first screenful by kind. Any more come last, so nothing moves. */
export function groupSections(sections: Section[]): Group[] {
  const rest = sections.slice(bestCount, firstResults);
  const groups: Group[] = [
    { name: 'best', sections: sections.slice(0, bestCount) },
    ...kinds.map((name) => ({ name, sections: rest.filter((section) => section.kind === name) })),
    { name: 'further', sections: sections.slice(firstResults) },
  ];
  return groups.filter((group) => group.sections.length > 0);
}
