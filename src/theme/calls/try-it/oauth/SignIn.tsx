import { type KeyboardEvent, type ReactElement, useState } from 'react';
import type { Credential } from '../../../../shared/request/call.ts';
import type { OAuthFlow, OAuthScheme } from '../../../model/calls.ts';
import { format } from '../../../strings/format.ts';
import { Choice, Row, verbatim } from '../Row.tsx';
import { Secret } from '../Secret.tsx';
import { type Holder, readSecret, type Slot, writeSecret } from '../secrets.ts';
import { keepForTab, keptForTab } from '../store.ts';
import { useText } from '../text.ts';
import { redirectUri } from './callback.ts';
import { Grant } from './Grant.tsx';
import { useSignIn } from './useSignIn.ts';

interface SignInProps {
  scheme: OAuthScheme;
  /** Where the token goes, with `holder`. */
  credential: Credential;
  holder: Holder;
  scopes: string;
  onScopes(scopes: string): void;
}

interface Settings {
  grant?: OAuthFlow['grant'];
  secretInBody?: boolean;
}

/** A client's id and secret are stored under the URL that they are sent to. */
const client: Slot = { in: 'basic', name: 'OAuth client', prefix: '' };

export function SignIn({ scheme, credential, holder, scopes, onScopes }: SignInProps): ReactElement | null {
  const text = useText();
  const key = `gatefold.oauth ${scheme.name}`;
  const [settings, setSettings] = useState(() => keptForTab<Settings>(key) ?? {});
  const [opensAtFirst] = useState(() => !readSecret(holder, credential, 'first'));
  const { problem, cancel, start } = useSignIn();
  const flow = scheme.flows.find(({ grant }) => grant === settings.grant) ?? scheme.flows[0];
  const address = flow?.tokenUrl ?? flow?.discoveryUrl ?? '';
  if (!flow || !URL.canParse(address, `${holder}/`)) return null;
  const { href: provider, host } = new URL(address, `${holder}/`);
  const signsIn = flow.grant === 'authorizationCode';
  const clientSecret = readSecret(provider, client, 'second').trim();
  const granted = readSecret(holder, credential, 'grant');

  const change = (changes: Settings): void => {
    keepForTab(key, { ...settings, ...changes });
    setSettings({ ...settings, ...changes });
  };
  const getToken = async (): Promise<void> => {
    const token = await start({
      flow,
      base: holder,
      clientId: readSecret(provider, client, 'first').trim(),
      clientSecret,
      secretInBody: settings.secretInBody === true,
      scope: scopes.trim().replace(/[\s,]+/g, ' '),
    });
    if (!token) return;
    const { value, ...grant } = token;
    writeSecret(holder, credential, 'first', value);
    writeSecret(holder, credential, 'grant', JSON.stringify(grant));
  };
  // Enter in any other field of the panel sends the request.
  const getOnEnter = (event: KeyboardEvent): void => {
    const { key: pressed, target, ctrlKey, metaKey, repeat, nativeEvent } = event;
    if (pressed !== 'Enter' || !(target instanceof HTMLInputElement) || ctrlKey || metaKey) return;
    event.preventDefault();
    if (!cancel && !repeat && !nativeEvent.isComposing) void getToken();
  };

  return (
    <>
      <div role="status" className="try-notices">
        {granted && <Grant granted={JSON.parse(granted)} needed={scheme.scopes} />}
      </div>
      <details className="try-oauth" open={opensAtFirst}>
        <summary className="with-icon i-chevron">{text['try.oauth.title']}</summary>
        <fieldset aria-label={text['try.oauth.title']} onKeyDown={getOnEnter}>
          <Choice
            label={text['try.oauth.flow']}
            options={scheme.flows.map(({ grant }) => text[`try.oauth.${grant}`])}
            value={scheme.flows.indexOf(flow)}
            onChange={(index) => change({ grant: scheme.flows[index]?.grant })}
          />
          <Secret holder={provider} slot={client} part="first" label={text['try.oauth.clientId']} open />
          <Secret
            holder={provider}
            slot={client}
            part="second"
            label={text['try.oauth.clientSecret']}
            note={signsIn && !clientSecret ? text['try.oauth.publicClient'] : format(text['try.tokenNote'], { host })}
          />
          {clientSecret && (
            <Choice
              label={text['try.oauth.secretIn']}
              options={[text['try.oauth.inHeader'], text['try.oauth.inBody']]}
              value={settings.secretInBody ? 1 : 0}
              onChange={(index) => change({ secretInBody: index === 1 })}
            />
          )}
          <Row label={text['try.oauth.scopes']}>
            {(control) => (
              <input {...control} {...verbatim} value={scopes} onChange={(event) => onScopes(event.target.value)} />
            )}
          </Row>
          {signsIn && (
            <Row label={text['try.oauth.redirectUri']} note={text['try.oauth.redirectNote']}>
              {(control) => (
                <div className="try-inline">
                  <input {...control} {...verbatim} readOnly value={redirectUri} />
                  <button
                    type="button"
                    className="icon-button with-icon"
                    data-copy={redirectUri}
                    aria-label={text['try.copy']}
                  />
                </div>
              )}
            </Row>
          )}
          <div className="try-indented try-actions">
            <button type="button" className="button" onClick={(event) => event.detail < 2 && (cancel ?? getToken)()}>
              {text[cancel ? 'try.cancel' : signsIn ? 'try.oauth.signIn' : 'try.oauth.getToken']}
            </button>
            <p role="status">{cancel && text[signsIn ? 'try.oauth.waiting' : 'try.sending']}</p>
          </div>
          {problem && (
            <p role="alert" className="try-caution">
              {format(text[`try.oauth.problem.${problem.kind}`], { detail: problem.detail, origin: location.origin })}
            </p>
          )}
        </fieldset>
      </details>
    </>
  );
}
