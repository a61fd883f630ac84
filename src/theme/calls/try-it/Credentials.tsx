import { Fragment, type MouseEvent, type ReactElement } from 'react';
import type { Credential } from '../../../shared/request/call.ts';
import type { TryItData } from '../../model/calls.ts';
import { format } from '../../strings/format.ts';
import { chosenSecurity, type Draft, securityKey } from './draft.ts';
import { SignIn } from './oauth/SignIn.tsx';
import { Choice, Group } from './Row.tsx';
import { Secret } from './Secret.tsx';
import { copySecret, forgetSecrets, type Holder, holdersOf, isSendable, readSecret, writeSecret } from './secrets.ts';
import { hostOf } from './target.ts';
import { useText } from './text.ts';

interface CredentialsProps {
  data: TryItData;
  draft: Draft;
  holder: Holder;
  onChange(changes: Partial<Draft>): void;
}

export function Credentials({ data, draft, holder, onChange }: CredentialsProps): ReactElement | null {
  const text = useText();
  const { security } = data.call;
  if (security.length === 0) return null;
  const keys = security.map(securityKey);
  const chosen = chosenSecurity(data.call, draft);
  const forget = holdersOf().length > 0 && { label: text['try.forget'], run: forgetSecrets };
  return (
    <Group title={text['try.credentials']} action={forget}>
      <Choice
        label={text['try.scheme']}
        options={keys.map((key) => key || text['try.noCredentials'])}
        value={chosen}
        onChange={(index) => onChange({ security: keys[index] })}
      />
      {security[chosen]?.map((credential) => {
        const scheme = data.oauth.find(({ name }) => name === credential.scheme);
        return (
          <Fragment key={`${holder} ${credential.scheme}`}>
            <CredentialRows credential={credential} holder={holder} />
            {scheme && hostOf(holder) && (
              <SignIn
                scheme={scheme}
                credential={credential}
                holder={holder}
                scopes={draft.scopes ?? scheme.scopes.join(' ')}
                onScopes={(scopes) => onChange({ scopes })}
              />
            )}
          </Fragment>
        );
      })}
    </Group>
  );
}

interface CredentialProps {
  credential: Credential;
  holder: Holder;
}

function CredentialRows({ credential, holder }: CredentialProps): ReactElement {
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
  const secret = { slot: credential, holder, open: sandbox, disabled: !sandbox && !host };
  const token = credential.name === 'Authorization' && credential.prefix !== '';
  return (
    <>
      {credential.in === 'basic' ? (
        <>
          <Secret {...secret} part="first" label={text['try.username']} open />
          <Secret {...secret} part="second" label={text['try.password']} note={note} />
        </>
      ) : (
        <Secret
          {...secret}
          part="first"
          label={token ? text['try.token'] : credential.name}
          type={token ? undefined : credential.in}
          note={note}
        />
      )}
      {host && <KeptElsewhere credential={credential} holder={holder} />}
      {credential.in === 'query' && !sandbox && (
        <label className="try-caution">
          <input
            type="checkbox"
            checked={readSecret(holder, credential, 'consent') !== ''}
            onChange={(event) => writeSecret(holder, credential, 'consent', event.target.checked ? 'yes' : '')}
          />
          {text['try.keyInUrl']}
        </label>
      )}
    </>
  );
}

/** Where this server has no secret and others have one, the reader may lend it. */
function KeptElsewhere({ credential, holder }: CredentialProps): ReactElement[] | null {
  const text = useText();
  const holders = holdersOf(credential);
  if (holders.includes(holder)) return null;
  const lend = (from: Holder, event: MouseEvent): void => {
    event.currentTarget.closest('section')?.querySelector('input')?.focus();
    copySecret(from, holder, credential);
  };
  return holders.map((other) => (
    <p key={other} className="try-indented">
      {format(text['try.keptElsewhere'], { server: other })}{' '}
      <button type="button" className="try-link" onClick={(event) => lend(other, event)}>
        {text['try.useHere']}
      </button>
    </p>
  ));
}
