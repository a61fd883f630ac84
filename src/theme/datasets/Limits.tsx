import type { ReactElement } from 'react';
import type { LimitRow } from '../model/datasets.ts';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import { FoldedOperations } from './mentions.tsx';
import { Table } from './Table.tsx';

export function Limits({ rows }: { rows: LimitRow[] }): ReactElement {
  const strings = useStrings();
  const head = (['parameter', 'default', 'allowed', 'operations'] as const).map((key) => strings[`datasets.${key}`]);
  return (
    <Table className="limits" head={head}>
      {rows.map((row, index) => (
        <tr key={index}>
          <th scope="row">
            <code>{row.name}</code>
          </th>
          <td>{row.default !== undefined && <code>{row.default}</code>}</td>
          <td>
            {row.allowed.map(({ kind, values }) => (
              <div key={kind}>
                {kind === 'value' ? (
                  <code>{values.join(', ')}</code>
                ) : (
                  format(strings[`datasets.${kind}`], { range: values.join(', ') })
                )}
              </div>
            ))}
          </td>
          <td>
            <FoldedOperations operations={row.operations} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
