import { type ReactElement, useEffect, useReducer } from 'react';
import { format } from '../../../strings/format.ts';
import { useText } from '../text.ts';
import type { Token } from './flows.ts';

export type Granted = Omit<Token, 'value'>;

/** The longest delay that a timer takes. */
const longestWait = 2 ** 31 - 1;

/** What is known of a token that the panel got: when it expires, and which of the `needed` scopes it lacks. */
export function Grant({ granted, needed }: { granted: Granted; needed: string[] }): ReactElement {
  const text = useText();
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const { expires = Infinity, scopes } = granted;
  const left = expires - Date.now();
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(renderAgain, Math.min(left, longestWait));
    return () => clearTimeout(timer);
  }, [left]);
  if (left <= 0) return <p className="try-caution">{text['try.oauth.expired']}</p>;
  const lacking = needed.filter((scope) => !scopes.includes(scope));
  const end = new Date(expires);
  const time = end.toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <>
      <p className="try-granted try-indented with-icon i-check">
        {Number.isNaN(end.getTime()) ? text['try.oauth.granted'] : format(text['try.oauth.grantedUntil'], { time })}
      </p>
      {lacking.length > 0 && (
        <p className="try-caution">{format(text['try.oauth.lacks'], { names: lacking.join(', ') })}</p>
      )}
    </>
  );
}
