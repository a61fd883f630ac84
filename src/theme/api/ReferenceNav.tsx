import { Fragment, type ReactElement } from 'react';
import type { NavEntry, ReferenceView } from '../model.ts';
import { cached } from '../rendering/cached.tsx';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import type { Strings } from '../strings/index.ts';
import './nav.css';

const shortMethods: Record<string, string> = { DELETE: 'DEL', OPTIONS: 'OPT' };

export function labelOf({ label, builtin }: Pick<NavEntry, 'label' | 'builtin'>, strings: Strings): string {
  return builtin ? strings[`api.${builtin}`] : label;
}

/** In the `single` layout a tag's entries fold. In `pages` only the current tag has any. */
function Entry({ entry, folds }: { entry: NavEntry; folds: boolean }): ReactElement {
  const strings = useStrings();
  const { url, method, webhook, deprecated, current, more, entries = [] } = entry;
  const label = more ? format(strings['api.more'], { count: more }) : labelOf(entry, strings);
  const list = entries.length > 0 && (
    <ul>
      <Entries entries={entries} folds={folds} />
    </ul>
  );
  return (
    <li className={more ? 'more' : undefined}>
      <a href={url} aria-current={current ? 'page' : undefined}>
        {method && (
          <b className="method" data-verb={webhook ? undefined : method}>
            {`${webhook ? strings['api.webhook'] : (shortMethods[method] ?? method)} `}
          </b>
        )}
        {deprecated ? <s>{label}</s> : label}
      </a>
      {list && folds ? (
        // Folds start open, since opening one as the page scrolls would shift the others.
        <details open={entry.builtin !== 'schemas'}>
          <summary aria-label={label} />
          {list}
        </details>
      ) : (
        list
      )}
    </li>
  );
}

function Entries({ entries, folds }: { entries: NavEntry[]; folds: boolean }): ReactElement[] {
  return entries.map((entry, index) => <Entry key={index} entry={entry} folds={folds} />);
}

const CachedEntries = cached(Entries);

export function ReferenceNav({ view }: { view: ReferenceView }): ReactElement {
  // In the `pages` layout, most runs of entries are the same array on many pages.
  const Run = view.layout === 'pages' ? CachedEntries : Entries;
  return (
    <div className="api-nav" data-layout={view.layout}>
      {view.nav.map(({ name, runs }, group) => (
        <Fragment key={group}>
          {name !== undefined && <p>{name}</p>}
          <ul className="nav-list">
            {runs.map((run, index) => (
              <Run key={index} entries={run} folds={view.layout === 'single'} />
            ))}
          </ul>
        </Fragment>
      ))}
    </div>
  );
}
