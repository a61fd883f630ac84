import { type ReactElement, useEffect, useRef, useState } from 'react';
import { format } from '../../strings/format.ts';
import type { Answer } from './answer.ts';
import type { Exchange } from './exchange.ts';
import { type Failure, isSafe, reachOf } from './failure.ts';
import { Response } from './Response.tsx';
import { useText } from './text.ts';

interface OutcomeProps {
  method: string;
  exchange?: Exchange;
  /** Whether the request in the panel is no longer the one that was sent. */
  old: boolean;
  onCancel(): void;
}

/** After this long with no byte of a body, the reader is told that it may have broken off. */
const stalledSeconds = 5;

function sizeText(size: number): string {
  return size < 1000 ? `${size} B` : size < 1e6 ? `${(size / 1e3).toFixed(1)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

export function Outcome({ method, exchange, old, onCancel }: OutcomeProps): ReactElement {
  const text = useText();
  const card = useRef<HTMLElement>(null);
  const outcome = exchange?.outcome;
  const answer = outcome && 'status' in outcome ? outcome : undefined;
  // The sandbox names what was wrong here, even when the operation documents no error to answer with.
  const fault = answer?.example && answer.status < 400 && new Map(answer.headers).get('x-sandbox-fault');
  const waiting = exchange?.cancel !== undefined;
  const stage = `${exchange?.started} ${waiting}`;
  const [firstStage] = useState(stage);
  // On a phone, the response is below the fields.
  useEffect(() => {
    if (stage !== firstStage) card.current?.scrollIntoView({ block: 'nearest' });
  }, [stage, firstStage]);
  return (
    <section ref={card} className="try-outcome" aria-label={text['try.response']} data-old={old || undefined}>
      <div role="status">
        <div className="try-status">{answer ? <Status answer={answer} /> : <h3>{text['try.response']}</h3>}</div>
        {old && <p className="try-old with-icon i-info">{text['try.old']}</p>}
        {fault && <p className="try-caution">{fault}</p>}
        {answer && <Unfinished answer={answer} />}
        {outcome && 'failure' in outcome && <Failed failure={outcome} method={method} />}
      </div>
      {exchange && waiting && <Waiting exchange={exchange} answer={answer} onCancel={onCancel} />}
      {!exchange && <p className="try-idle">{text['try.idle']}</p>}
      <Response answer={answer} />
    </section>
  );
}

function Status({ answer }: { answer: Answer }): ReactElement {
  const text = useText();
  const { status, ending } = answer;
  return (
    <>
      <b data-class={ending === 'whole' ? Math.floor(status / 100) : ending === 'open' ? 'open' : 'unfinished'}>
        {status} {answer.reason}
        {ending !== 'whole' && ending !== 'open' && ` · ${text['try.incomplete']}`}
      </b>{' '}
      {ending !== 'open' && (
        <>
          <span>{format(text['try.time'], { time: answer.milliseconds })}</span> <span>
            {sizeText(answer.size)}
          </span>{' '}
        </>
      )}
      {answer.example && <mark>{text['try.exampleData']}</mark>}
    </>
  );
}

function Unfinished({ answer: { ending, size, headers } }: { answer: Answer }): ReactElement | null {
  const text = useText();
  if (ending === 'whole' || ending === 'open') return null;
  // The length of a compressed body can be less than what came out of it.
  const length = Number(new Map(headers).get('content-length'));
  return (
    <p className="try-caution">
      {format(text[`try.ending.${ending}`], { size: sizeText(size) })}{' '}
      {length > size && format(text['try.announced'], { size: sizeText(length) })}
    </p>
  );
}

function Failed({ failure, method }: { failure: Failure; method: string }): ReactElement {
  const text = useText();
  const reach = reachOf(failure);
  const values = { name: '', host: '', ...failure, method, origin: location.origin };
  return (
    <div className="try-failure">
      <strong className="with-icon i-warning">{text[reach === 'notSent' ? 'try.notSent' : 'try.noAnswer']}</strong>
      {reach !== 'notSent' && !isSafe(method) && (
        <p className="try-caution">{format(text[reach === 'unknown' ? 'try.mayHave' : 'try.has'], values)}</p>
      )}
      <p>{format(text[`try.failure.${failure.failure}`], values)}</p>
    </div>
  );
}

function Waiting(props: { exchange: Exchange; answer?: Answer; onCancel(): void }): ReactElement {
  const { exchange, answer, onCancel } = props;
  const text = useText();
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const clock = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(clock);
  }, []);
  const since = (moment: number): number => Math.max(Math.floor((now - moment) / 1000), 0);
  const silence = since(exchange.heard);
  const receiving = text[silence < stalledSeconds ? 'try.receiving' : 'try.stalled'];
  return (
    <div className={answer ? 'try-progress' : 'try-idle'}>
      <p>
        {answer ? format(receiving, { size: sizeText(answer.size), time: silence }) : text['try.sending']}{' '}
        <span role="timer">{format(text['try.seconds'], { time: since(exchange.started) })}</span>
      </p>
      <button type="button" className="button" onClick={onCancel}>
        {text['try.cancel']}
      </button>
    </div>
  );
}
