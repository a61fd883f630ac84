import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { Searcher } from '../../shared/search/searcher.ts';
import { closeOnBack } from '../client/dialogs.ts';
import { format } from '../strings/format.ts';
import { firstResults } from './groups.ts';
import { Message, type SearchStrings } from './Message.tsx';
import { listId, optionCount, optionId, ResultList } from './ResultList.tsx';
import { type Request, useSearch } from './useSearch.ts';

interface SearchDialogProps {
  searcher: Searcher;
  strings: SearchStrings;
  initial: string;
  /** Whether typing replaces `initial`. */
  selected: boolean;
  /** Whether Enter was pressed before the dialog was there. */
  entered: boolean;
  onQuery(query: string): void;
  onClose(): void;
}

const furtherResults = 15;

export function SearchDialog({
  searcher,
  strings,
  initial,
  selected,
  entered,
  onQuery,
  onClose,
}: SearchDialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const openWhenAnswered = useRef(entered);
  const [request, setRequest] = useState<Request>({ query: initial, limit: firstResults });
  const [chosen, setChosen] = useState(0);
  const answer = useSearch(searcher, request);
  const waiting = answer?.request !== request;
  const results = answer?.results ?? { sections: [], total: 0, terms: [] };
  const count = optionCount(results);
  const active = Math.min(chosen, count - 1);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    input.current?.setSelectionRange(selected ? 0 : initial.length, initial.length);
    return closeOnBack(() => dialog.current?.close());
  }, [initial, selected]);

  useEffect(() => {
    if (waiting || !openWhenAnswered.current) return;
    openWhenAnswered.current = false;
    document.getElementById(optionId(0))?.click();
  }, [waiting]);

  function choose(index: number): void {
    setChosen(index);
    document.getElementById(optionId(index))?.scrollIntoView({ block: 'nearest' });
  }

  function type(query: string): void {
    openWhenAnswered.current = false;
    setRequest({ query, limit: firstResults });
    onQuery(query);
    choose(0);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Safari ends a composition before the key that ends it, and tells so only by this code.
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && count > 0) choose((active + step + count) % count);
    else if (event.key !== 'Enter') return;
    else if (answer?.request.query !== request.query) openWhenAnswered.current = true;
    else document.getElementById(optionId(active))?.click();
    event.preventDefault();
  }

  function onClick(event: MouseEvent): void {
    const plain = !(event.ctrlKey || event.metaKey || event.shiftKey);
    const target = event.target as Element;
    if (target === dialog.current || (plain && target.closest('a, .search-close'))) dialog.current?.close();
  }

  function ask(limit: number): void {
    setRequest({ query: request.query, limit });
    input.current?.focus();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too
    <dialog
      ref={dialog}
      className="dialog search"
      aria-label={strings['search.label']}
      onClose={onClose}
      onClick={onClick}
    >
      <div className="search-box with-icon i-search" data-waiting={waiting ? '' : undefined}>
        <input
          ref={input}
          role="combobox"
          aria-label={strings['search.label']}
          aria-autocomplete="list"
          aria-expanded={count > 0}
          aria-controls={listId}
          aria-activedescendant={count > 0 ? optionId(active) : undefined}
          placeholder={strings['search.placeholder']}
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={200}
          value={request.query}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <button type="button" className="search-close">
          {strings['search.close']}
        </button>
      </div>
      <ResultList
        results={results}
        strings={strings}
        active={active}
        busy={waiting}
        onChoose={setChosen}
        onMore={() => ask(request.limit + furtherResults)}
      />
      <div role="status" className={count > 0 ? 'search-foot' : 'search-message'}>
        {count > 0 ? (
          <>
            <span aria-hidden="true">
              <kbd>↑</kbd>
              <kbd>↓</kbd> {strings['search.move']}
            </span>
            <span aria-hidden="true">
              <kbd>↵</kbd> {strings['search.open']}
            </span>
            <span>{format(strings['search.count'], { count: results.total })}</span>
          </>
        ) : (
          <Message query={request.query} answer={answer} strings={strings} onRetry={() => ask(request.limit)} />
        )}
      </div>
    </dialog>
  );
}
