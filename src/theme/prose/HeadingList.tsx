import type { ReactElement } from 'react';
import type { Heading } from '../model.ts';

export interface HeadingListProps {
  headings: Heading[];
  current?: string;
}

/** Links to headings, nested by level. */
export function HeadingList({ headings, current }: HeadingListProps): ReactElement {
  const branches: { heading: Heading; below: Heading[] }[] = [];
  for (const heading of headings) {
    const last = branches.at(-1);
    if (last && heading.level > last.heading.level) last.below.push(heading);
    else branches.push({ heading, below: [] });
  }
  return (
    <ul>
      {branches.map(({ heading, below }) => (
        <li key={heading.id}>
          <a
            href={`#${heading.id}`}
            aria-current={heading.id === current ? 'location' : undefined}
            dangerouslySetInnerHTML={{ __html: heading.html }}
          />
          {below.length > 0 && <HeadingList headings={below} current={current} />}
        </li>
      ))}
    </ul>
  );
}
