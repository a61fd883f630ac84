import type { ReactElement } from 'react';
import { levels, operationsListed, sentenceOf } from '../../shared/changes.ts';
import { isDay } from '../../shared/openapi/sunset.ts';
import { Withheld } from '../api/Withheld.tsx';
import { datasetTokens } from '../dataset-names.ts';
import { Datasets, FoldedOperations } from '../datasets/mentions.tsx';
import type { ChangelogView, ChangeView, ReleaseView } from '../model.ts';
import { Heading } from '../prose/Heading.tsx';
import { Prose } from '../prose/Prose.tsx';
import { useStrings } from '../rendering/context.tsx';
import './changelog.css';

/** "My datasets" takes away a `member` that is outside them, even while it only marks fields. */
function followsDatasets(changes: ChangeView[]): { 'data-dataset'?: string } {
  const isGeneral = changes.some(({ datasets }) => datasets.length === 0);
  return {
    'data-dataset': isGeneral ? undefined : datasetTokens([...new Set(changes.flatMap(({ datasets }) => datasets))]),
  };
}

function Change({ change }: { change: ChangeView }): ReactElement {
  const strings = useStrings();
  const { url, datasets, example, note, operations } = change;
  const limit = { count: operationsListed, note: strings['changelog.moreOperations'] };
  return (
    <li className="change member" {...followsDatasets([change])}>
      <p>
        {sentenceOf(change, strings).map((piece, index) => {
          if (typeof piece === 'string') return isDay(piece) ? <time key={index}>{piece}</time> : piece;
          const name = <code key={index}>{piece.code}</code>;
          return piece.named && url ? (
            <a key={index} href={url}>
              {name}
            </a>
          ) : (
            name
          );
        })}
      </p>
      {note && <Prose text={note} className="change-note" />}
      {example && (
        <p className="change-example">
          {strings['changelog.example']} <code>{example}</code>
        </p>
      )}
      {operations.length > 0 && <FoldedOperations operations={operations} limit={limit} />}
      {datasets.length > 0 && (
        <p className="change-datasets">
          <Datasets names={datasets} />
        </p>
      )}
    </li>
  );
}

function Release({ release }: { release: ReleaseView }): ReactElement {
  const strings = useStrings();
  const { id, name, date, first, notes, changes } = release;
  return (
    <section className="release">
      <Heading level={2} id={id} text={name}>
        {name}
      </Heading>
      {date && (
        <p className="release-date">
          <time dateTime={date.value}>{date.label}</time>
        </p>
      )}
      {notes && <Prose text={notes} />}
      {changes.length === 0 && !notes && <p>{strings[first ? 'changelog.first' : 'changelog.unchanged']}</p>}
      {levels.map((level) => {
        const listed = changes.filter((change) => change.level === level);
        return (
          listed.length > 0 && (
            <div key={level} className={`changes member ${level}`} {...followsDatasets(listed)}>
              <h3>{strings[`changelog.${level}`]}</h3>
              <ul>
                {listed.map((change, index) => (
                  <Change key={index} change={change} />
                ))}
              </ul>
            </div>
          )
        );
      })}
      <Withheld fields={changes.map(({ datasets }) => datasets)} label={strings['changelog.withheld']} example />
    </section>
  );
}

export function Changelog({ view }: { view: ChangelogView }): ReactElement {
  const strings = useStrings();
  const { releases, atomUrl, jsonUrl, datasetFeeds } = view;
  return (
    <div className="changelog">
      <p>
        {strings['changelog.follow']} <a href={atomUrl}>{strings['changelog.atom']}</a> · <a href={jsonUrl}>JSON</a>
      </p>
      {datasetFeeds.length > 0 && (
        <details className="small-fold">
          <summary>{strings['changelog.byDataset']}</summary>
          <ul className="dataset-feeds">
            {datasetFeeds.map(({ name, url }) => (
              <li key={name}>
                <a href={url}>{name}</a>
              </li>
            ))}
          </ul>
        </details>
      )}
      {releases.length === 0 && <p>{strings['changelog.empty']}</p>}
      {releases.map((release) => (
        <Release key={release.id} release={release} />
      ))}
    </div>
  );
}
