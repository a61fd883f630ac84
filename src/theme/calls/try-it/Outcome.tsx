import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { isJsonText, layOutJson } from '../../../shared/request/json.ts';
import { htmlOf, jsonCode, token } from '../../../shared/request/samples/code.ts';
import { Tabs } from '../../prose/Tabs.tsx';
import { format } from '../../strings/format.ts';
import type { Answer, Failure } from './answer.ts';
import { Listing } from './Listing.tsx';
import { useText } from './text.ts';

interface OutcomeProps {
  outcome?: Answer | Failure;
  /** Given while a request is under way. */
  onCancel?(): void;
}

export function Outcome({ outcome, onCancel }: OutcomeProps): ReactElement {
  const text = useText();
  const card = useRef<HTMLElement>(null);
  const answer = outcome && 'status' in outcome ? outcome : undefined;
  const failure = outcome && 'failure' in outcome ? outcome : undefined;
  // The sandbox names what was wrong here, even when the operation documents no error to answer with.
  const fault = answer?.example && answer.status < 400 && new Map(answer.headers).get('x-sandbox-fault');
  const waiting = onCancel !== undefined;
  // On a phone, the response is below the fields.
  useEffect(() => {
    if (outcome || waiting) card.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome, waiting]);
  return (
    <section ref={card} className="try-outcome" aria-label={text['try.response']}>
      <div role="status">
        <div className="try-status">{answer ? <Status answer={answer} /> : <h3>{text['try.response']}</h3>}</div>
        {fault && <p className="try-caution">{fault}</p>}
        {failure && (
          <div className="try-failure">
            <strong className="with-icon i-warning">
              {text[/network|redirect/.test(failure.failure) ? 'try.noAnswer' : 'try.notSent']}
            </strong>
            <p>
              {format(text[`try.failure.${failure.failure}`], {
                name: '',
                host: '',
                ...failure,
                origin: location.origin,
              })}
            </p>
          </div>
        )}
      </div>
      {!outcome && (
        <div className="try-idle">
          <p>{text[waiting ? 'try.sending' : 'try.idle']}</p>
          {waiting && (
            <button type="button" className="button" onClick={onCancel}>
              {text['try.cancel']}
            </button>
          )}
        </div>
      )}
      {answer && (
        <Tabs
          label={text['try.response']}
          tabs={[
            { value: 'body', label: text['try.body'], content: <Body answer={answer} /> },
            {
              value: 'headers',
              label: `${text['try.header']} (${answer.headers.length})`,
              content: <Headers answer={answer} />,
            },
          ]}
        />
      )}
    </section>
  );
}

function Status({ answer }: { answer: Answer }): ReactElement {
  const text = useText();
  const { size } = answer.body;
  return (
    <>
      <b data-class={Math.floor(answer.status / 100)}>
        {answer.status} {answer.reason}
      </b>{' '}
      <span>{format(text['try.time'], { time: answer.milliseconds })}</span>{' '}
      <span>
        {size < 1000 ? `${size} B` : size < 1e6 ? `${(size / 1e3).toFixed(1)} kB` : `${(size / 1e6).toFixed(1)} MB`}
      </span>{' '}
      {answer.example && <mark>{text['try.exampleData']}</mark>}
    </>
  );
}

function save(body: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(body), download: 'response' });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Body({ answer }: { answer: Answer }): ReactElement {
  const text = useText();
  const body = answer.text;
  const html = useMemo(() => body && htmlOf(isJsonText(body) ? jsonCode(layOutJson(body)) : body), [body]);
  if (answer.body.size === 0) return <p className="try-aside">{text['try.empty']}</p>;
  return (
    <>
      {html && <Listing html={html} />}
      {(!html || answer.cut) && (
        <p className="try-aside">
          {text[html ? 'try.cut' : 'try.binary']}{' '}
          <button type="button" className="try-link with-icon i-download" onClick={() => save(answer.body)}>
            {text['try.download']}
          </button>
        </p>
      )}
    </>
  );
}

function Headers({ answer }: { answer: Answer }): ReactElement {
  const text = useText();
  const lines = answer.headers.map(([name, value], index) => [
    index ? '\n' : '',
    token('property', name),
    `: ${value}`,
  ]);
  return (
    <>
      {lines.length > 0 && <Listing html={htmlOf(lines)} />}
      {!answer.example && <p className="try-aside">{text['try.hiddenHeaders']}</p>}
    </>
  );
}
