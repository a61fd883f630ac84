import type { ReactElement } from 'react';
import type { ErrorRow } from '../model/datasets.ts';
import { useStrings } from '../rendering/context.tsx';
import { FoldedOperations } from './mentions.tsx';
import { Table } from './Table.tsx';

export function Errors({ rows }: { rows: ErrorRow[] }): ReactElement {
  const strings = useStrings();
  return (
    <Table className="errors" head={[strings['datasets.status'], strings['datasets.error'], strings['datasets.when']]}>
      {rows.map(({ anchor, status, type, message, when, operations }) => (
        <tr key={anchor} id={anchor}>
          <th scope="row">
            <span className={status[0] === '5' ? 'error-status severe' : 'error-status'}>{status}</span>
          </th>
          <td translate="no">
            {type && <code>{type}</code>} {message && <div>{message}</div>}
          </td>
          <td>
            {when}
            <FoldedOperations operations={operations} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
