import { type ReactElement, useState } from 'react';
import type { Call, Credential } from '../../../shared/request/call.ts';
import { format } from '../../strings/format.ts';
import { Group, Row, verbatim } from './Row.tsx';
import { type Holder, isSendable, readSecret, type SecretPart, writeSecret } from './secrets.ts';
import { hostOf } from './target.ts';
import { useText } from './text.ts';

interface CredentialsProps {
  call: Call;
  chosen: number;
  holder: Holder;
  onChoose(index: number): void;
}

export function Credentials({ call, chosen, holder, onChoose }: CredentialsProps): ReactElement | null {
  const text = useText();
  if (call.security.length === 0) return null;
  const names = call.security.map((all) => all.map((one) => one.scheme).join(' + ') || text['try.noCredentials']);
  return (
    <Group title={text['try.credentials']}>
      {names.length > 1 && (
        <Row label={text['try.scheme']}>
          {(control) => (
            <select
              {...control}
              className="input try-words"
              value={chosen}
              onChange={(event) => onChoose(Number(event.target.value))}
            >
              {names.map((name, index) => (
                <option key={index} value={index}>
                  {name}
                </option>
              ))}
            </select>
          )}
        </Row>
      )}
      {call.security[chosen]?.map((credential) => (
        // The key replaces the inputs when the server changes, so that they show that server's secrets.
        <CredentialRows key={`${holder} ${credential.scheme}`} credential={credential} holder={holder} />
      ))}
    </Group>
  );
}

interface SecretProps {
  credential: Credential;
  holder: Holder;
}

function CredentialRows({ credential, holder }: SecretProps): ReactElement {
  const text = useText();
  const sandbox = holder === 'sandbox';
  if (!isSendable(credential) && (!sandbox || credential.in === 'certificate')) {
    return <p className="try-caution">{format(text['try.unsendable'], { name: credential.scheme })}</p>;
  }
  const host = hostOf(holder);
  const note = sandbox
    ? text['try.sandboxTokenNote']
    : host
      ? format(text['try.tokenNote'], { host })
      : text['try.failure.server'];
  const secret = { credential, holder };
  if (credential.in === 'basic') {
    return (
      <>
        <Secret {...secret} part="first" label={text['try.username']} />
        <Secret {...secret} part="second" label={text['try.password']} note={note} />
      </>
    );
  }
  const token = credential.name === 'Authorization' && credential.prefix !== '';
  return (
    <>
      <Secret
        {...secret}
        part="first"
        label={token ? text['try.token'] : credential.name}
        type={token ? undefined : credential.in}
        note={note}
      />
      {credential.in === 'query' && !sandbox && (
        <label className="try-caution">
          <input
            type="checkbox"
            defaultChecked={readSecret(holder, credential, 'consent') !== ''}
            onChange={(event) => writeSecret(holder, credential, 'consent', event.target.checked ? 'yes' : '')}
          />
          {text['try.keyInUrl']}
        </label>
      )}
    </>
  );
}

function Secret({
  credential,
  holder,
  part,
  ...row
}: SecretProps & { part: SecretPart; label: string; type?: string; note?: string }): ReactElement {
  const text = useText();
  const open = holder === 'sandbox' || (credential.in === 'basic' && part === 'first');
  const [shown, setShown] = useState(open);
  // React copies a `value` prop into the markup. A secret stays out of it.
  const fill = (input: HTMLInputElement | null): void => {
    if (input) input.value = readSecret(holder, credential, part);
  };
  return (
    <Row {...row}>
      {(control) => (
        <div className="try-inline">
          <input
            {...control}
            {...verbatim}
            ref={fill}
            type={shown ? 'text' : 'password'}
            autoComplete="off"
            disabled={holder !== 'sandbox' && !hostOf(holder)}
            onInput={(event) => writeSecret(holder, credential, part, event.currentTarget.value)}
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
