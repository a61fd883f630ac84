import { type ReactElement, type ReactNode, useId, useRef } from 'react';
import { useText } from './text.ts';

/** What ties a control to its row's label and note. */
export interface ControlProps {
  id: string;
  'aria-describedby'?: string;
}

interface RowProps {
  label: string;
  /** Given for a name from the spec, which is set as code. */
  type?: string;
  required?: boolean;
  note?: string;
  /** Whether it holds several controls, each with a name of its own. */
  group?: boolean;
  children(control: ControlProps): ReactNode;
}

/** A label on the left, and a control with its note on the right. */
export function Row({ label, type, required, note, group, children }: RowProps): ReactElement {
  const text = useText();
  const id = useId();
  const noteId = note ? `${id}note` : undefined;
  const Label = group ? 'span' : 'label';
  const grouping = group && { role: 'group', 'aria-labelledby': `${id}label`, 'aria-describedby': noteId };
  return (
    <div className="try-row" {...grouping}>
      <div className="try-label">
        <Label id={`${id}label`} htmlFor={group ? undefined : id}>
          {type === undefined ? label : <code translate="no">{label}</code>}
        </Label>
        {type && (
          <small>
            {type} {required && <em>{text['try.required']}</em>}
          </small>
        )}
      </div>
      <div className="try-control">
        {children({ id, 'aria-describedby': noteId })}
        {note && <p id={noteId}>{note}</p>}
      </div>
    </div>
  );
}

interface ChoiceProps {
  label: string;
  note?: string;
  options: string[];
  value: number;
  onChange(index: number): void;
}

/** A row with a menu, where there is more than one thing to choose. */
export function Choice({ label, note, options, value, onChange }: ChoiceProps): ReactElement | null {
  if (options.length < 2) return null;
  return (
    <Row label={label} note={note}>
      {(control) => (
        <select
          {...control}
          className="input try-words"
          value={value}
          onChange={(event) => onChange(Number(event.target.value))}
        >
          {options.map((option, index) => (
            <option key={index} value={index}>
              {option}
            </option>
          ))}
        </select>
      )}
    </Row>
  );
}

interface GroupProps {
  title: string;
  /** A button beside the title, which undoes what was typed in the group. */
  action?: { label: string; run(): void } | false;
  children: ReactNode;
}

export function Group({ title, action, children }: GroupProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const run = (): void => {
    // The button goes once it has nothing to undo.
    heading.current?.focus();
    if (action) action.run();
  };
  return (
    <section className="try-group">
      <div className="try-heading">
        <h3 ref={heading} tabIndex={-1}>
          {title}
        </h3>
        {action && (
          <button type="button" className="try-link" onClick={run}>
            {action.label}
          </button>
        )}
      </div>
      {children}
    </section>
  );
}

/** For any input that holds code or data, which a phone must not "correct". */
export const verbatim = { className: 'input', spellCheck: false, autoCapitalize: 'none', autoCorrect: 'off' } as const;
