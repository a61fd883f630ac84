import { Fragment, type ReactElement } from 'react';
import { Withheld } from '../api/Withheld.tsx';
import { datasetTokens } from '../dataset-names.ts';
import type { DictionaryEntry } from '../model/datasets.ts';
import { useScope, useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import { Datasets, Name, Operations } from './mentions.tsx';
import './dictionary.css';

const mostDatasets = 3;

function Entry({ anchor, name, datasets, free, places, operations, filters, inputs }: DictionaryEntry): ReactElement {
  const strings = useStrings();
  const more = datasets.length - mostDatasets;
  const returned = { label: strings['datasets.operations'], operations };
  const filtered = { label: strings['datasets.filters'], operations: filters };
  const sent = { label: strings['datasets.inputs'], operations: inputs };
  const main = [filtered, returned].find((list) => list.operations.length > 0) ?? sent;
  const calls = main.operations.slice(0, 3).map(({ path }) => path);
  const entities = places.slice(0, 6).map((place) => place.entity);
  const where = places.length > 0 ? entities.join(', ') : `${main.label}: ${calls.join(', ')}`;
  return (
    <details data-dataset={datasetTokens(datasets)} className={free && datasets.length > 0 ? 'stays free' : undefined}>
      <summary>
        <code>
          <span className="outside-name">{name}</span>
        </code>
        <span className="where">{where}</span>
        <Datasets names={more > 1 ? [...datasets.slice(0, mostDatasets), `+${more}`] : datasets} />
      </summary>
      {/* The anchor is inside the fold, so that a link opens it. */}
      <div id={anchor}>
        {places.length > 0 && (
          <>
            <b>{strings['datasets.entities']}</b>
            <dl className="places">
              {places.map(({ entity, url, fields }, index) => (
                <Fragment key={index}>
                  <dt>
                    <Name name={entity} url={url} />
                  </dt>
                  {fields.map((field, at) => (
                    <dd key={at}>
                      <code>
                        <Name {...field} /> {field.type}
                      </code>
                      {datasets.length > 1 && <Datasets names={field.datasets} />}
                    </dd>
                  ))}
                </Fragment>
              ))}
            </dl>
          </>
        )}
        {[returned, filtered, sent].map(
          (list) =>
            list.operations.length > 0 && (
              <Fragment key={list.label}>
                <b>{list.label}</b>
                <Operations operations={list.operations} />
              </Fragment>
            ),
        )}
      </div>
    </details>
  );
}

interface DictionaryProps {
  entries: DictionaryEntry[];
  jsonUrl: string;
  csvUrl: string;
}

export function Dictionary({ entries, jsonUrl, csvUrl }: DictionaryProps): ReactElement {
  const { site, strings } = useScope();
  return (
    <div className="dictionary">
      <div className="dictionary-bar">
        <input
          type="search"
          className="input needs-script"
          aria-label={strings['datasets.find']}
          placeholder={strings['datasets.find']}
          autoCapitalize="off"
          spellCheck={false}
          data-keep=""
        />
        {site.datasets.length > 0 && (
          <select className="input needs-script" aria-label={strings['datasets.dataset']} data-keep="">
            <option value="">{strings['datasets.all']}</option>
            {site.datasets.flatMap(({ name, variants }) =>
              [[name, ...variants], ...variants.map((variant) => [variant, name])].map((names) => (
                <option key={names[0]} value={datasetTokens(names)}>
                  {names[0]}
                </option>
              )),
            )}
          </select>
        )}
        <a className="button with-icon i-download" href={jsonUrl} download>
          JSON
        </a>
        <a className="button with-icon i-download" href={csvUrl} download>
          CSV
        </a>
      </div>
      <output
        data-count={strings['datasets.count']}
        data-none={strings['datasets.noMatch']}
        data-withheld={strings['datasets.withheldCount']}
        data-needs={strings['datasets.withheld']}
      >
        {format(strings['datasets.count'], { count: entries.length })}
      </output>
      <Withheld fields={entries.map((entry) => (entry.free ? [] : entry.datasets))} />
      <div className="dictionary-list">
        {entries.map((entry) => (
          <Entry key={entry.anchor} {...entry} />
        ))}
      </div>
    </div>
  );
}
