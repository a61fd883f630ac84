import { Fragment, type ReactElement, type ReactNode } from 'react';
import { datasetTokens } from '../dataset-names.ts';
import type { FieldGroup, FieldView } from '../model.ts';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import type { Strings } from '../strings/index.ts';
import { fill, fragmentOf, OnwardLink } from './links.tsx';
import { Details, Fold, hasDetails, hasMarks, Marks, Type } from './Summary.tsx';

function nameOf({ role, name }: FieldView, index: number, strings: Strings): ReactNode {
  if (role === 'field' || role === 'item') return name || '""';
  if (role === 'variant') return name || format(strings['api.role.variant'], { number: index + 1 });
  if (role === 'key' && name) return `{${name}}`;
  return (
    <>
      <i>{strings[`api.role.${role}`]}</i>
      {name && ` ${name}`}
    </>
  );
}

/** A variant's type is left out when it only repeats the name, or when the variant only adds constraints. */
function showsType({ role, name, summary: { type, facts } }: FieldView): boolean {
  if (role !== 'variant') return true;
  const [first] = type;
  const repeatsName = type.length === 1 && typeof first === 'object' && first.label === name;
  return !repeatsName && !(first === 'any' && facts.length > 0);
}

function foldLabel(groups: FieldGroup[], strings: Strings): string {
  const labels = groups.map(({ kind, fields: { length: count } }) => {
    if (kind === 'conditions') return strings['api.conditions'];
    if (kind !== 'fields') return format(strings['api.variants'], { count });
    return count === 1 ? strings['api.field'] : format(strings['api.fields'], { count });
  });
  return labels.join(' · ');
}

interface FieldRowProps {
  field: FieldView;
  /** The start of the row's id. */
  prefix: string;
  index: number;
  open: boolean;
}

function FieldRow({ field, prefix, index, open }: FieldRowProps): ReactElement {
  const strings = useStrings();
  const { name, path, required, datasets, summary, groups, more } = field;
  const id = prefix + path;
  return (
    <li id={id} data-dataset={datasetTokens(datasets)}>
      <p className="head">
        <a href={`#${fragmentOf(id)}`}>{nameOf(field, index, strings)}</a>{' '}
        {showsType(field) && <Type summary={summary} />}
        {required && ' '}
        {required && <b>{strings['api.required']}</b>}
        {hasMarks(summary) && <Marks summary={summary} />}
        {datasets.map((dataset) => (
          <Fragment key={dataset}>
            {' '}
            <span className="dataset">{dataset}</span>
          </Fragment>
        ))}
      </p>
      {hasDetails(summary) && <Details summary={summary} name={name} />}
      {more.map(({ label, url }, at) => (
        <OnwardLink key={at} to={{ label: format(strings['api.seeFields'], { name: label }), url }} />
      ))}
      {groups.length > 0 && (
        <Fold label={foldLabel(groups, strings)} open={open}>
          {groups.map((group, at) => (
            <FieldList key={at} group={group} prefix={prefix} />
          ))}
        </Fold>
      )}
    </li>
  );
}

/** An object's fields, or a union's variants. At the `top` of a tree, the first variant or an only field starts open. */
export function FieldList({ group, prefix, top }: { group: FieldGroup; prefix: string; top?: boolean }): ReactElement {
  const strings = useStrings();
  const { kind, discriminator, fields } = group;
  const isUnion = kind === 'oneOf' || kind === 'anyOf';
  const opensFirst = Boolean(top) && (isUnion || fields.length === 1);
  return (
    <>
      {isUnion && (
        <p className="union">
          {strings[`api.group.${kind}`]}
          {discriminator && <> · {fill(strings['api.group.by'], { name: <code>{discriminator}</code> })}</>}
        </p>
      )}
      <ul className={isUnion ? 'fields variants' : 'fields'}>
        {fields.map((field, index) => (
          <FieldRow key={index} field={field} prefix={prefix} index={index} open={opensFirst && index === 0} />
        ))}
      </ul>
    </>
  );
}
