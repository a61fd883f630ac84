import type { ChangeEvent, ReactElement, ReactNode } from 'react';
import type { Call } from '../../../shared/request/call.ts';
import { Row, verbatim } from './Row.tsx';
import { type Target, withChoice } from './target.ts';
import { useText } from './text.ts';

interface ServerChoiceProps {
  call: Call;
  target: Target;
  onChange(target: Target): void;
  /** More rows, below the server's own. */
  children?: ReactNode;
}

export function ServerChoice({ call, target, onChange, children }: ServerChoiceProps): ReactElement {
  const text = useText();
  const server = typeof target.choice === 'number' ? call.servers[target.choice] : undefined;
  const values = server?.variables.map((variable, index) => target.variables[index] ?? variable.value) ?? [];
  const choose = (value: string): void =>
    onChange(withChoice(target, value === 'sandbox' || value === 'other' ? value : Number(value)));
  return (
    <div className="try-group">
      <Row
        label={text['try.server']}
        note={target.choice === 'sandbox' ? text['try.sandboxNote'] : server?.description}
      >
        {(control) => (
          <select
            {...control}
            className="input try-words"
            value={target.choice}
            onChange={(event) => choose(event.target.value)}
          >
            {call.servers.map(({ url }, index) => (
              <option key={index} value={index}>
                {url.startsWith('/') && !url.startsWith('//') ? location.origin + url : url}
              </option>
            ))}
            <option value="sandbox">{text['try.sandbox']}</option>
            <option value="other">{text['try.otherServer']}</option>
          </select>
        )}
      </Row>
      {target.choice === 'other' && (
        <Row label={text['try.serverUrl']}>
          {(control) => (
            <input
              {...control}
              {...verbatim}
              type="url"
              placeholder="http://127.0.0.1:4010"
              value={target.other}
              onChange={(event) => onChange({ ...target, other: event.target.value })}
            />
          )}
        </Row>
      )}
      {server?.variables.map(({ name, choices }, index) => {
        const binding = {
          value: values[index],
          onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
            onChange({ ...target, variables: values.with(index, event.target.value) }),
        };
        return (
          <Row key={name} label={name} type="">
            {(control) =>
              choices ? (
                <select {...control} {...binding} className="input" translate="no">
                  {[...new Set([...choices, binding.value])].map((choice) => (
                    <option key={choice}>{choice}</option>
                  ))}
                </select>
              ) : (
                <input {...control} {...verbatim} {...binding} />
              )
            }
          </Row>
        );
      })}
      {children}
    </div>
  );
}
