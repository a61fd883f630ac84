import { Fragment, type ReactElement } from 'react';
import { datasetTokens } from '../dataset-names.ts';
import type { CatalogueRow } from '../model/datasets.ts';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import { Name, Operations } from './mentions.tsx';
import { Table } from './Table.tsx';

function Contents({ entities, operations }: CatalogueRow): ReactElement {
  const strings = useStrings();
  if (entities.length + operations.length === 0) return <p className="quiet">{strings['datasets.unused']}</p>;
  const fields = entities.reduce((sum, entity) => sum + entity.fields.length, 0);
  return (
    <details className="small-fold">
      <summary>
        {format(strings['datasets.gives'], { entities: entities.length, fields, operations: operations.length })}
      </summary>
      <dl className="places">
        {entities.map((entity, index) => (
          <Fragment key={index}>
            <dt>
              <Name {...entity} />
            </dt>
            <dd>
              <code>{entity.fields.join(', ')}</code>
            </dd>
          </Fragment>
        ))}
      </dl>
      {operations.length > 0 && <Operations operations={operations} />}
    </details>
  );
}

export function Catalogue({ rows }: { rows: CatalogueRow[] }): ReactElement {
  const strings = useStrings();
  return (
    <>
      <button
        type="button"
        className="catalogue-button button with-icon i-filter needs-script"
        aria-haspopup="dialog"
        data-feature="datasets"
      >
        {strings['datasets.choose']}
      </button>
      <Table className="catalogue" head={[strings['datasets.dataset'], strings['datasets.description']]}>
        {rows.map((row) => (
          <tr key={row.name} id={row.anchor} className="stays" data-dataset={datasetTokens([row.name])}>
            <th scope="row">
              <span className="outside-name">{row.name}</span>
              {row.variants.map((variant) => (
                <small key={variant} className="stays" data-dataset={datasetTokens([variant])}>
                  <span className="outside-name">{variant}</span>
                </small>
              ))}
            </th>
            <td>
              {row.description}
              <Contents {...row} />
            </td>
          </tr>
        ))}
      </Table>
    </>
  );
}
