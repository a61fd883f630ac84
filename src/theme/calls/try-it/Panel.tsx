import { type KeyboardEvent, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { buildRequest } from '../../../shared/request/build.ts';
import type { TryItData } from '../../model/calls.ts';
import { Endpoint } from '../Endpoint.tsx';
import type { Answer, Failure } from './answer.ts';
import { BodyEditor } from './BodyEditor.tsx';
import { Credentials } from './Credentials.tsx';
import { type Draft, firstDraft, valuesOf } from './draft.ts';
import { LiveSamples } from './LiveSamples.tsx';
import { Outcome } from './Outcome.tsx';
import { Parameters } from './Parameters.tsx';
import { ServerChoice } from './ServerChoice.tsx';
import { sendToSandbox, sendToServer } from './send.ts';
import { baseOf, useTarget } from './target.ts';
import { useText } from './text.ts';

interface PanelProps {
  data: TryItData;
  /** The sample language that the page shows. */
  language?: string;
  onClose(): void;
}

/** Closing the panel, to look something up, loses nothing that was typed. */
const drafts = new WeakMap<TryItData, Draft>();

export function Panel({ data, language, onClose }: PanelProps): ReactElement {
  const { call } = data;
  const text = useText();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [draft, setDraft] = useState(() => drafts.get(data) ?? firstDraft(call));
  const [target, setTarget] = useTarget(call);
  const [pending, setPending] = useState<AbortController>();
  const [outcome, setOutcome] = useState<Answer | Failure>();
  const base = baseOf(call, target);
  const sandbox = target.choice === 'sandbox';
  const request = buildRequest(call, valuesOf(call, draft, base));

  useEffect(() => {
    dialog.current?.showModal();
    // Not "Send": the key that opened the panel may still be down.
    dialog.current?.querySelector('h2')?.focus();
  }, []);
  useEffect(() => () => pending?.abort(), [pending]);

  const change = (changes: Partial<Draft>): void => {
    const next = { ...draft, ...changes };
    drafts.set(data, next);
    setDraft(next);
  };
  const send = async (): Promise<void> => {
    if (pending) return;
    const controller = new AbortController();
    setPending(controller);
    setOutcome(undefined);
    try {
      const result = await (sandbox
        ? sendToSandbox(data, request, base)
        : sendToServer(data, request, base, controller.signal));
      if (!controller.signal.aborted || 'status' in result) setOutcome(result);
    } finally {
      setPending(undefined);
    }
  };
  const sendOnShortcut = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.nativeEvent.isComposing) send();
  };

  return (
    <dialog
      ref={dialog}
      className="dialog try-panel"
      closedby="any"
      aria-labelledby={titleId}
      onClose={onClose}
      onKeyDown={sendOnShortcut}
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
          <button type="submit" className="button primary with-icon i-play" aria-disabled={pending !== undefined}>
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
            <ServerChoice call={call} target={target} onChange={setTarget} />
            <Credentials
              call={call}
              chosen={draft.security}
              holder={sandbox ? 'sandbox' : base}
              onChoose={(security) => change({ security })}
            />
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
            <Outcome outcome={outcome} onCancel={pending && (() => pending.abort())} />
          </div>
        </div>
      </form>
    </dialog>
  );
}
