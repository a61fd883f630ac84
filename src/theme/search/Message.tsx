import type { ReactElement } from 'react';
import { format } from '../strings/format.ts';
import type { StringsOf } from '../strings/index.ts';
import type { Answer } from './useSearch.ts';

export type SearchStrings = StringsOf<'search.'>;

interface MessageProps {
  query: string;
  answer: Answer | undefined;
  strings: SearchStrings;
  onRetry(): void;
}

/** What stands in place of results: a prompt, a wait, nothing found, or a failure. */
export function Message({ query, answer, strings, onRetry }: MessageProps): ReactElement {
  if (!query.trim()) return <p>{strings['search.start']}</p>;
  if (answer?.request.query !== query) return <p className="search-wait">{strings['search.loading']}</p>;
  if (answer.failure === undefined) {
    return (
      <p>
        <b>{format(strings['search.none'], { query })}</b>
        {strings['search.noneHint']}
      </p>
    );
  }
  return (
    <p>
      <b>{strings['search.failed']}</b>
      {answer.failure}
      <button type="button" className="button" onClick={onRetry}>
        {strings['search.retry']}
      </button>
    </p>
  );
}
