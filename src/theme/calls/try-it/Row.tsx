import { type ReactElement, type ReactNode, useId } from 'react';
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

export function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="try-group">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** For any input that holds code or data, which a phone must not "correct". */
export const verbatim = { className: 'input', spellCheck: false, autoCapitalize: 'none', autoCorrect: 'off' } as const;
