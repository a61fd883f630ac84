// biome-ignore-all lint/a11y/useKeyWithClickEvents: the combobox takes the keys for its options
// biome-ignore-all lint/a11y/useSemanticElements: a listbox's groups have no element of their own
import type { PointerEvent, ReactElement } from 'react';
import type { Results } from '../../shared/search/searcher.ts';
import { groupSections } from './groups.ts';
import type { SearchStrings } from './Message.tsx';
import { Result } from './Result.tsx';

export const listId = 'gf.search';

export function optionId(index: number): string {
  return `${listId}.${index}`;
}

/** The results, and one more option when there are others to show. */
export function optionCount({ sections, total }: Results): number {
  return sections.length + (total > sections.length ? 1 : 0);
}

interface ResultListProps {
  results: Results;
  strings: SearchStrings;
  active: number;
  busy: boolean;
  onChoose(index: number): void;
  onMore(): void;
}

export function ResultList({ results, strings, active, busy, onChoose, onMore }: ResultListProps): ReactElement {
  const groups = groupSections(results.sections);
  const ordered = groups.flatMap((group) => group.sections);

  function onPointerMove({ target }: PointerEvent): void {
    const option = (target as Element).closest('[role=option]');
    if (option) onChoose(Number(option.id.slice(listId.length + 1)));
  }

  return (
    <div
      id={listId}
      role="listbox"
      className="search-results"
      aria-label={strings['search.label']}
      aria-busy={busy}
      hidden={ordered.length === 0}
      onPointerMove={onPointerMove}
    >
      {groups.map((group) => (
        <div key={group.name} role="group" aria-label={strings[`search.${group.name}`]}>
          <div className="search-group" aria-hidden="true">
            {strings[`search.${group.name}`]}
          </div>
          {group.sections.map((section) => {
            const index = ordered.indexOf(section);
            return (
              <Result
                key={index}
                id={optionId(index)}
                section={section}
                terms={results.terms}
                active={index === active}
              />
            );
          })}
        </div>
      ))}
      {results.total > ordered.length && (
        <div
          id={optionId(ordered.length)}
          role="option"
          aria-selected={active === ordered.length}
          tabIndex={-1}
          className="search-more"
          onClick={onMore}
        >
          {strings['search.more']}
        </div>
      )}
    </div>
  );
}
