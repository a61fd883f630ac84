import type { ReactElement } from 'react';
import { useSite, useStrings } from '../rendering/context.tsx';
import { pickStrings } from '../strings/index.ts';
import './button.css';
import './dialog.css';
import './results.css';

/** All that a page holds of search. The dialog and the index are fetched when it is pressed. */
export function SearchButton(): ReactElement | null {
  const { searchUrl } = useSite();
  const strings = pickStrings(useStrings(), 'search.');
  if (!searchUrl) return null;
  return (
    <button
      type="button"
      className="search-button with-icon i-search needs-script"
      aria-haspopup="dialog"
      aria-keyshortcuts="/ Control+K Meta+K"
      data-feature="search"
      data-index={searchUrl}
      data-strings={JSON.stringify(strings)}
    >
      <span>{strings['search.label']}</span>
    </button>
  );
}
