import { Fragment, type ReactElement } from 'react';
import type { NavEntry, ReferenceView } from '../model.ts';
import { type Scope, useScope } from '../rendering/context.tsx';
import { escapeHtml } from '../rendering/html.ts';
import { Pause, paced } from '../rendering/pause.tsx';
import { shell, slot } from '../rendering/shell.ts';
import { format } from '../strings/format.ts';
import type { Strings } from '../strings/index.ts';
import { once } from './once.ts';
import './nav.css';

const shortMethods: Record<string, string> = { DELETE: 'DEL', OPTIONS: 'OPT' };

export function labelOf({ label, builtin }: Pick<NavEntry, 'label' | 'builtin'>, strings: Strings): string {
  return builtin ? strings[`api.${builtin}`] : label;
}

/** In `single` a tag's entries fold. In `pages` only the current tag has any. */
function entryHtml(scope: Scope, entry: NavEntry, folds: boolean): string {
  const { strings } = scope;
  const { url = '', method = '', webhook, deprecated, current, more, entries = [] } = entry;
  // Folds start open, since opening one as the page scrolls would shift the others.
  const nesting = entries.length === 0 ? '' : !folds ? 'list' : entry.builtin === 'schemas' ? 'closed' : 'open';
  const item = () => (
    <li className={more ? 'more' : undefined}>
      <a href={slot(0)} aria-current={current ? 'page' : undefined}>
        {method && (
          <b className="method" data-verb={webhook ? undefined : method}>
            {`${webhook ? strings['api.webhook'] : (shortMethods[method] ?? method)} `}
          </b>
        )}
        {deprecated ? <s>{slot(1)}</s> : slot(1)}
      </a>
      {nesting === 'list' && <ul>{slot(2)}</ul>}
      {(nesting === 'open' || nesting === 'closed') && (
        <details open={nesting === 'open'}>
          <summary aria-label={slot(1)} />
          <ul>{slot(2)}</ul>
        </details>
      )}
    </li>
  );
  const label = more ? format(strings['api.more'], { count: more }) : labelOf(entry, strings);
  const variety = (webhook ? 1 : 0) + (deprecated ? 2 : 0) + (current ? 4 : 0) + (more ? 8 : 0);
  const values = [escapeHtml(url), escapeHtml(label), listHtml(scope, entries, folds)];
  return shell(scope, `api nav ${variety} ${nesting} ${method}`, item, values);
}

const unfoldedHtml = once((scope, entry: NavEntry) => entryHtml(scope, entry, false));

function listHtml(scope: Scope, entries: NavEntry[], folds: boolean): string {
  return paced(entries.map((entry) => (folds ? entryHtml(scope, entry, true) : unfoldedHtml(scope, entry))));
}

const unfoldedRunHtml = once((scope, run: NavEntry[]) => listHtml(scope, run, false));

export function ReferenceNav({ view }: { view: ReferenceView }): ReactElement {
  const scope = useScope();
  const runHtml = (run: NavEntry[]): string =>
    view.layout === 'single' ? listHtml(scope, run, true) : unfoldedRunHtml(scope, run);
  return (
    <div className="api-nav" data-layout={view.layout}>
      {view.nav.map(({ name, runs }, index) => (
        <Fragment key={index}>
          {name !== undefined && <p>{name}</p>}
          <ul className="nav-list" dangerouslySetInnerHTML={{ __html: runs.map(runHtml).join('') }} />
          {view.layout === 'single' && <Pause />}
        </Fragment>
      ))}
    </div>
  );
}
