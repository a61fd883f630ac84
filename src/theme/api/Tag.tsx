import type { ReactElement, ReactNode } from 'react';
import type { NavEntry, TagView } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import { Article } from './Article.tsx';
import { Heading, Method, OnwardLink } from './links.tsx';
import { labelOf } from './ReferenceNav.tsx';
import './index-list.css';

/** A list of operations, schemas or tags. */
export function Index({ entries }: { entries: NavEntry[] }): ReactNode {
  const strings = useStrings();
  return (
    <ul className={entries.some((entry) => entry.method) ? 'api-index' : 'api-index names'}>
      {entries.map((entry, index) => (
        <li key={index}>
          <a href={entry.url} className={entry.deprecated ? 'deprecated' : undefined}>
            {entry.method && <Method method={entry.method} />} {entry.path && <code>{entry.path}</code>}{' '}
            {entry.label !== entry.path && <span>{labelOf(entry, strings)}</span>}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Tag({ view, level }: { view: TagView; level: number }): ReactElement {
  const strings = useStrings();
  const { id, article, docs, entries } = view;
  return (
    <section id={id} className="api-section tag" data-section="">
      <div className="api-columns">
        <header>
          <Heading level={level} id={id}>
            {labelOf(view, strings)}
          </Heading>
          {article && <Article view={article} />}
          {docs && <OnwardLink to={docs} />}
        </header>
        {level > 1 && entries.length > 0 && (
          <div className="api-side">
            <div className="api-card">
              <p className="card-title">{strings[entries[0]?.method ? 'api.endpoints' : 'api.contents']}</p>
              <Index entries={entries} />
            </div>
          </div>
        )}
      </div>
      {level === 1 && <Index entries={entries} />}
    </section>
  );
}
