import { memo, type ReactElement, type ReactNode } from 'react';
import { excerpt, highlight, type Marked } from '../../shared/search/excerpt.ts';
import type { Section } from '../../shared/search/files.ts';

function marked(pieces: Marked): ReactNode[] {
  return pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));
}

interface ResultProps {
  id: string;
  section: Section;
  terms: string[];
  active: boolean;
}

export const Result = memo(function Result({ id, section, terms, active }: ResultProps): ReactElement {
  const { url, kind, title, context, trail, text } = section;
  const shape = kind === 'guide' && url.includes('#') ? 'section' : kind;
  return (
    <a id={id} href={url} role="option" aria-selected={active} tabIndex={-1} className={`search-result is-${shape}`}>
      <span className="search-title">
        <b>{marked(highlight(title, terms))}</b>
        {context && <code>{marked(highlight(context, terms))}</code>}
        {trail.length > 0 && <span className="search-trail">{trail.slice(context ? -1 : -2).join(' › ')}</span>}
      </span>
      {text && <span className="search-excerpt">{marked(excerpt(text, terms))}</span>}
    </a>
  );
});
