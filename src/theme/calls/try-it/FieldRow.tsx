import { type ReactElement, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Field } from '../../../shared/request/call.ts';
import { isJsonText } from '../../../shared/schema/json.ts';
import { format } from '../../strings/format.ts';
import { type Entry, lostFiles, textsOf } from './draft.ts';
import { type ControlProps, Row, verbatim } from './Row.tsx';
import { useText } from './text.ts';

interface FieldProps {
  field: Field;
  entry: Entry;
  onChange(entry: Entry): void;
}

/** A list with more choices than this is filled in one value at a time. */
const mostBoxes = 12;

export function FieldRow({ field, entry, onChange }: FieldProps): ReactElement {
  const text = useText();
  const [value = ''] = textsOf(field, entry);
  const invalid = field.input === 'json' && value !== '' && !isJsonText(value);
  const lost = lostFiles(field, entry).join(', ');
  const note = lost ? format(text['try.chooseAgain'], { name: lost }) : field.description;
  const control = (own: ControlProps): ReactElement => {
    const props = { ...own, 'aria-required': field.required };
    if (field.input === 'list') {
      const List = field.choices && field.choices.length <= mostBoxes ? Boxes : Items;
      return <List field={field} entry={entry} onChange={onChange} />;
    }
    if (field.input === 'text')
      return <Scalar {...props} field={field} value={value} onChange={(next) => onChange([next])} />;
    if (field.input === 'json') {
      const rows = Math.min(Math.max(value.split('\n').length, 2), 10);
      return (
        <textarea
          {...props}
          {...verbatim}
          rows={rows}
          value={value}
          placeholder={field.hint}
          aria-invalid={invalid}
          onChange={(event) => onChange([event.target.value])}
        />
      );
    }
    // A file input cannot be given its files as a prop, and must show those that were chosen before it was drawn.
    const restore = (input: HTMLInputElement | null): void => {
      if (!input || (entry && input.files?.length)) return;
      const chosen = new DataTransfer();
      for (const file of entry ?? []) if (file instanceof File) chosen.items.add(file);
      input.files = chosen.files;
    };
    return (
      <input
        {...own}
        ref={restore}
        type="file"
        multiple={field.input === 'files'}
        onChange={(event) => onChange([...(event.target.files ?? [])])}
      />
    );
  };
  return (
    <Row
      label={field.name}
      type={field.type}
      required={field.required}
      note={invalid ? text['try.invalidField'] : note}
      group={field.input === 'list'}
    >
      {control}
    </Row>
  );
}

interface ScalarProps extends Partial<ControlProps> {
  field: Field;
  value: string;
  'aria-label'?: string;
  onChange(value: string): void;
}

function Scalar({ field, value, onChange, ...props }: ScalarProps): ReactElement {
  if (!field.choices) {
    return (
      <input
        {...props}
        {...verbatim}
        value={value}
        placeholder={field.hint}
        onChange={(event) => onChange(event.target.value)}
      />
    );
  }
  return (
    <select
      {...props}
      className="input"
      translate="no"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {[...new Set(['', ...field.choices, value])].map((choice) => (
        <option key={choice} value={choice}>
          {choice || '—'}
        </option>
      ))}
    </select>
  );
}

function Boxes({ field, entry, onChange }: FieldProps): ReactElement {
  const ticked = textsOf(field, entry);
  const toggle = (choice: string): void =>
    onChange(ticked.includes(choice) ? ticked.filter((one) => one !== choice) : [...ticked, choice]);
  return (
    <div className="try-boxes">
      {[...new Set([...(field.choices ?? []), ...textsOf(field, undefined)])].map((choice) => (
        <label key={choice}>
          <input type="checkbox" checked={ticked.includes(choice)} onChange={() => toggle(choice)} />
          <code translate="no">{choice}</code>
        </label>
      ))}
    </div>
  );
}

function Items({ field, entry, onChange }: FieldProps): ReactElement {
  const text = useText();
  const list = useRef<HTMLDivElement>(null);
  const given = textsOf(field, entry);
  const items = given.length > 0 ? given : [''];
  const resize = (next: string[], focus: number): void => {
    flushSync(() => onChange(next));
    list.current?.querySelectorAll<HTMLElement>('.input')[Math.max(focus, 0)]?.focus();
  };
  return (
    <div ref={list} className="try-items">
      {items.map((item, index) => {
        const name = `${field.name} ${index + 1}`;
        return (
          <div key={index} className="try-inline">
            <Scalar
              field={field}
              value={item}
              aria-label={name}
              onChange={(next) => onChange(items.with(index, next))}
            />
            {items.length > 1 && (
              <button
                type="button"
                className="icon-button with-icon i-close"
                aria-label={format(text['try.remove'], { name })}
                onClick={() => resize(items.toSpliced(index, 1), index - 1)}
              />
            )}
          </div>
        );
      })}
      <button type="button" className="try-link with-icon i-plus" onClick={() => resize([...items, ''], items.length)}>
        {text['try.add']}
      </button>
    </div>
  );
}
