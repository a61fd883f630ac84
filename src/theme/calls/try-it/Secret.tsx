import { type ReactElement, useState } from 'react';
import { Row, verbatim } from './Row.tsx';
import { type Holder, readSecret, type SecretPart, type Slot, writeSecret } from './secrets.ts';
import { useText } from './text.ts';

interface SecretProps {
  holder: Holder;
  slot: Slot;
  part: SecretPart;
  label: string;
  type?: string;
  note?: string;
  /** Whether it is shown as it is typed, as a user name is. */
  open?: boolean;
  disabled?: boolean;
}

export function Secret({ holder, slot, part, open, disabled, ...row }: SecretProps): ReactElement {
  const text = useText();
  const [shown, setShown] = useState(false);
  // React copies a `value` prop into the markup. A secret stays out of it.
  const fill = (input: HTMLInputElement | null): void => {
    const value = readSecret(holder, slot, part);
    if (input && input.value !== value) input.value = value;
  };
  const write = (value: string): void => {
    writeSecret(holder, slot, part, value);
    writeSecret(holder, slot, 'grant', '');
  };
  return (
    <Row {...row}>
      {(control) => (
        <div className="try-inline">
          <input
            {...control}
            {...verbatim}
            ref={fill}
            type={open || shown ? 'text' : 'password'}
            autoComplete="off"
            disabled={disabled}
            onInput={(event) => write(event.currentTarget.value)}
          />
          {!open && (
            <button type="button" className="button" onClick={() => setShown(!shown)}>
              {text[shown ? 'try.hide' : 'try.show']}
            </button>
          )}
        </div>
      )}
    </Row>
  );
}
