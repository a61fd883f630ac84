import type { ReactElement } from 'react';
import { ApiEmbed } from '../api/index.tsx';
import { Withheld } from '../api/Withheld.tsx';
import { datasetTokens } from '../dataset-names.ts';
import type { FormField, FormRow, FormsView } from '../model/datasets.ts';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import { Datasets, Name } from './mentions.tsx';
import { Table } from './Table.tsx';
import './forms.css';

interface CellProps {
  path: string;
  field?: FormField;
  other?: FormField;
  differs: boolean;
  only: string;
}

function Cell({ path, field, other, differs, only }: CellProps): ReactElement {
  const strings = useStrings();
  if (!field) {
    return (
      <td className="absent">
        <span className="visually-hidden">{strings['datasets.absent']}</span>
      </td>
    );
  }
  return (
    <td className={differs ? (other ? 'changed' : 'only') : undefined}>
      <div>
        <code>
          <span className="outside-name">
            <Name name={path} url={field.url} />
          </span>
        </code>
        <span className="quiet">{field.type}</span>
        {field.required && <span className="quiet">{strings['datasets.required']}</span>}
        {other && `${other.datasets}` !== `${field.datasets}` && <Datasets names={field.datasets} />}
        {differs && <em>{other ? strings['datasets.differs'] : only}</em>}
      </div>
    </td>
  );
}

const datasetsOf = ({ api, feed }: FormRow): string[] => [
  ...new Set([...(api?.datasets ?? []), ...(feed?.datasets ?? [])]),
];

function Rows({ rows, differs }: { rows: FormRow[]; differs: boolean }): ReactElement {
  const strings = useStrings();
  return (
    <>
      {rows.map(({ path, api, feed }, index) => (
        <tr key={index} data-dataset={datasetTokens(datasetsOf({ path, api, feed }))}>
          <Cell path={path} field={api} other={feed} differs={differs} only={strings['datasets.apiOnly']} />
          <Cell path={path} field={feed} other={api} differs={differs} only={strings['datasets.feedOnly']} />
        </tr>
      ))}
    </>
  );
}

/** The two forms side by side, differences first, then the feed form in full. */
export function Forms({ view }: { view: FormsView }): ReactElement {
  const strings = useStrings();
  const { differences, shared, fields, schemaUrl } = view;
  const head = (['api', 'feed'] as const).map((form) => (
    <div key={form}>
      {strings[`datasets.${form}`]}
      <code>
        <Name {...view[form]} />
      </code>
    </div>
  ));
  return (
    <>
      <div className="forms">
        <Table className="forms-table" head={head}>
          <Rows rows={differences} differs />
        </Table>
        {shared.length > 0 && (
          <details className="small-fold">
            <summary>
              {differences.length > 0
                ? format(strings['datasets.shared'], { count: shared.length })
                : strings['datasets.same']}
            </summary>
            <Table className="forms-table" head={head}>
              <Rows rows={shared} differs={false} />
            </Table>
          </details>
        )}
        <Withheld fields={[...differences, ...shared].map(datasetsOf)} />
      </div>
      <div className="forms-feed">
        <b>{strings['datasets.feedFields']}</b>
        <a className="button with-icon i-download" href={schemaUrl} download>
          JSON Schema
        </a>
      </div>
      {fields && <ApiEmbed view={fields} />}
    </>
  );
}
