import type { Section } from '../../shared/search/files.ts';
import { type Kind, kinds } from '../../shared/search/format.ts';

export interface Group {
  name: Kind | 'best';
  sections: Section[];
}

const bestCount = 3;

/** The best few in order of score, then the rest by kind. */
export function groupSections(sections: Section[]): Group[] {
  const rest = sections.slice(bestCount);
  const groups: Group[] = [
    { name: 'best', sections: sections.slice(0, bestCount) },
    ...kinds.map((name) => ({ name, sections: rest.filter((section) => section.kind === name) })),
  ];
  return groups.filter((group) => group.sections.length > 0);
}
