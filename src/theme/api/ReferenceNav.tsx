import { Fragment, type ReactElement } from 'react';
import type { NavEntry, ReferenceView } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import type { Strings } from '../strings/index.ts';
import './nav.css';

const shortMethods: Record<string, string> = { DELETE: 'DEL', OPTIONS: 'OPT' };

export function labelOf({ label, builtin }: Pick<NavEntry, 'label' | 'builtin'>, strings: Strings): string {
  return builtin ? strings[`api.${builtin}`] : label;
}

/** In `single` a tag's entries fold. In `pages` only the current tag has any. */
function item(entry: NavEntry, index: number, folds: boolean, strings: Strings): ReactElement {
  const { url, method, webhook, deprecated, current, more, entries = [] } = entry;
  const label = more ? format(strings['api.more'], { count: more }) : labelOf(entry, strings);
  const list = entries.length > 0 && <ul>{entries.map((each, at) => item(each, at, folds, strings))}</ul>;
  return (
    <li key={index} className={more ? 'more' : undefined}>
      <a href={url} aria-current={current ? 'page' : undefined}>
        {method && (
          <b className="method" data-verb={webhook ? undefined : method}>
            {webhook ? strings['api.webhook'] : (shortMethods[method] ?? method)}{' '}
          </b>
        )}
        {deprecated ? <s>{label}</s> : label}
      </a>
      {folds && list ? (
        <details>
          <summary aria-label={label} />
          {list}
        </details>
      ) : (
        list
      )}
    </li>
  );
}

export function ReferenceNav({ view }: { view: ReferenceView }): ReactElement {
  const strings = useStrings();
  return (
    <div className="api-nav" data-layout={view.layout}>
      {view.nav.map(({ name, entries }, index) => (
        <Fragment key={index}>
          {name !== undefined && <p>{name}</p>}
          <ul className="nav-list">{entries.map((entry, at) => item(entry, at, view.layout === 'single', strings))}</ul>
        </Fragment>
      ))}
    </div>
  );
}
