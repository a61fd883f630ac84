import { useEffect, useState } from 'react';
import type { Results, Searcher } from '../../shared/search/searcher.ts';

export interface Request {
  query: string;
  limit: number;
}

/** The latest answer. It stays while the next is on its way, so the list never blinks. */
export interface Answer {
  request: Request;
  results?: Results;
  failure?: string;
}

/** Searches whenever `request` is a new object. Of two searches, the later one wins. */
export function useSearch(searcher: Searcher, request: Request): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let wanted = true;
    searcher.search(request.query, request.limit).then(
      (results) => wanted && setAnswer({ request, results }),
      (failure: Error) => wanted && setAnswer({ request, failure: failure.message }),
    );
    return () => {
      wanted = false;
    };
  }, [searcher, request]);
  return answer;
}
