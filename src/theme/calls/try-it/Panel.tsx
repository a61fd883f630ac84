import { type KeyboardEvent, type MouseEvent, type ReactElement, useEffect, useId, useRef } from 'react';
import { buildRequest } from '../../../shared/request/build.ts';
import { closeOnBack } from '../../client/dialogs.ts';
import { showCrash } from '../../client/states.ts';
import type { TryItData } from '../../model/calls.ts';
import { Endpoint } from '../Endpoint.tsx';
import { BodyEditor } from './BodyEditor.tsx';
import { Credentials } from './Credentials.tsx';
import { useDraft, valuesOf } from './draft.ts';
import { operationKey, signatureOf, startExchange, useExchange } from './exchange.ts';
import { LiveSamples } from './LiveSamples.tsx';
import { Outcome } from './Outcome.tsx';
import { Parameters } from './Parameters.tsx';
import { Choice } from './Row.tsx';
import { ServerChoice } from './ServerChoice.tsx';
import { useSecrets } from './secrets.ts';
import type { Sending } from './send.ts';
import { baseOf, useTarget } from './target.ts';
import { useText } from './text.ts';

interface PanelProps {
  data: TryItData;
  /** The sample language that the page shows. */
  language?: string;
  onClose(): void;
}

export function Panel({ data, language, onClose }: PanelProps): ReactElement {
  const { call, responses } = data;
  const text = useText();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const submit = useRef<HTMLButtonElement>(null);
  const [draft, change] = useDraft(operationKey(data));
  const [target, setTarget] = useTarget(call);
  const exchange = useExchange(data);
  useSecrets();
  const base = baseOf(call, target);
  const sandbox = target.choice === 'sandbox';
  const picked = responses.findIndex(({ prefer }) => prefer === draft.response);
  const request = buildRequest(call, valuesOf(call, draft, base));
  const sending: Sending = { request, base, sandbox: sandbox ? { prefer: responses[picked]?.prefer } : undefined };
  const old = exchange?.signature !== undefined && exchange.signature !== signatureOf(sending);

  useEffect(() => {
    dialog.current?.showModal();
    // Not "Send": the key that opened the panel may still be down.
    dialog.current?.querySelector('h2')?.focus();
    return closeOnBack(() => dialog.current?.close());
  }, []);

  const send = (): void => void startExchange(data, sending).catch(showCrash);
  const cancel = (): void => {
    exchange?.cancel?.();
    submit.current?.focus();
  };
  // A server can answer between the two clicks of a double click, or before a held key repeats.
  const ignoreSecondClick = (event: MouseEvent): void => {
    if (event.detail > 1 && !sandbox) event.preventDefault();
  };
  const handleEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    const shortcut = event.ctrlKey || event.metaKey;
    if (shortcut || (event.repeat && !(event.target instanceof HTMLTextAreaElement))) event.preventDefault();
    if (shortcut && !event.repeat) send();
  };

  return (
    <dialog
      ref={dialog}
      className="dialog try-panel"
      closedby="any"
      aria-labelledby={titleId}
      onClose={onClose}
      onKeyDown={handleEnter}
    >
      <form
        method="dialog"
        noValidate
        autoComplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        <header>
          <div>
            <h2 id={titleId} tabIndex={-1}>
              {data.title ?? text['try.title']}
            </h2>
            <Endpoint method={call.method} path={call.path} />
          </div>
          <button
            ref={submit}
            type="submit"
            className="button primary with-icon i-play"
            aria-disabled={exchange?.cancel !== undefined}
            onClick={ignoreSecondClick}
          >
            {text['try.send']}
          </button>
          <button
            type="button"
            className="icon-button with-icon i-close"
            aria-label={text['try.close']}
            onClick={() => dialog.current?.close()}
          />
        </header>
        <div className="try-columns">
          <div className="try-inputs">
            <ServerChoice call={call} target={target} onChange={setTarget}>
              {sandbox && (
                <Choice
                  label={text['try.answerWith']}
                  note={picked < 0 ? undefined : text['try.pickedNote']}
                  options={[text['try.fittingResponse'], ...responses.map(({ label }) => label)]}
                  value={picked + 1}
                  onChange={(index) => change({ response: responses[index - 1]?.prefer })}
                />
              )}
            </ServerChoice>
            <Credentials data={data} draft={draft} holder={sandbox ? 'sandbox' : base} onChange={change} />
            <Parameters
              call={call}
              entries={draft.parameters}
              sandbox={sandbox}
              onChange={(parameters) => change({ parameters })}
            />
            <BodyEditor call={call} draft={draft} onChange={change} />
          </div>
          <div className="try-outputs">
            <LiveSamples request={request} language={language} />
            <Outcome method={call.method} exchange={exchange} old={old} onCancel={cancel} />
          </div>
        </div>
      </form>
    </dialog>
  );
}
