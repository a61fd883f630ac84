import { type ReactElement, useMemo } from 'react';
import { htmlOf, jsonCode, token } from '../../../shared/request/samples/code.ts';
import { isJsonText, layOutJson } from '../../../shared/schema/json.ts';
import { Tabs } from '../../prose/Tabs.tsx';
import type { Answer } from './answer.ts';
import { Listing } from './Listing.tsx';
import { useText } from './text.ts';

/** The tabs stay in the page between answers, and so the reader's tab stays chosen. */
export function Response({ answer }: { answer?: Answer }): ReactElement {
  const text = useText();
  const headers = `${text['try.header']} (${answer?.headers.length ?? 0})`;
  return (
    <div className="try-response" hidden={!answer}>
      <Tabs
        label={text['try.response']}
        tabs={[
          { value: 'body', label: text['try.body'], content: answer && <Body answer={answer} /> },
          { value: 'headers', label: headers, content: answer && <Headers answer={answer} /> },
        ]}
      />
    </div>
  );
}

function save({ chunks }: Answer): void {
  // Not the server's type: a saved page must never open in this site's origin.
  const href = URL.createObjectURL(new Blob(chunks, { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: 'response' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function Body({ answer }: { answer: Answer }): ReactElement {
  const text = useText();
  const body = answer.text;
  const html = useMemo(() => body && htmlOf(isJsonText(body) ? jsonCode(layOutJson(body)) : body), [body]);
  if (answer.size === 0)
    return <p className="try-aside">{text[answer.ending === 'whole' ? 'try.empty' : 'try.noneArrived']}</p>;
  return (
    <>
      {html && <Listing html={html} />}
      {(!html || answer.cut) && (
        <p className="try-aside">
          {text[html ? 'try.cut' : 'try.binary']}{' '}
          <button type="button" className="try-link with-icon i-download" onClick={() => save(answer)}>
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
