import type { ReactElement } from 'react';
import { once } from '../api/once.ts';
import type { CallView } from '../model/calls.ts';
import { CodeBlock } from '../prose/CodeBlock.tsx';
import { Tabs } from '../prose/Tabs.tsx';
import { useScope } from '../rendering/context.tsx';
import { narrow } from '../rendering/html.ts';
import { pickStrings, type Strings } from '../strings/index.ts';
import { Endpoint } from './Endpoint.tsx';
import { languageGroup } from './language.ts';
import './request-card.css';
import './try-it/panel.css';
import './try-it/fields.css';
import './try-it/outcome.css';

/** The renderings of a page that already hold the panel's text. A page has it once, however many cards it has. */
const supplied = new WeakSet<object>();

const panelText = once((_scope, strings: Strings) =>
  narrow(JSON.stringify(pickStrings(strings, 'try.')).replaceAll('<', '\\u003c'), (hex) => `\\u${hex}`),
);

/** The request card of an operation. */
export function RequestSamples({ view }: { view: CallView }): ReactElement | null {
  const scope = useScope();
  const { strings, islands: rendering } = scope;
  if (view.samples.length === 0) return null;
  const first = view.tryItUrl !== undefined && !supplied.has(rendering);
  if (first) supplied.add(rendering);
  const tabs = view.samples.map(({ id, label, html }) => ({ value: id, label, content: <CodeBlock html={html} /> }));
  return (
    <div className="request-card always-dark">
      <div className="request-head">
        <Endpoint method={view.method} path={view.path} />
        {view.tryItUrl && (
          <button
            type="button"
            className="try-it with-icon i-play needs-script"
            data-feature="try-it"
            value={view.tryItUrl}
          >
            {strings['call.tryIt']}
          </button>
        )}
      </div>
      <Tabs tabs={tabs} group={languageGroup} label={strings['call.language']} />
      {first && (
        <script
          type="application/json"
          data-try-it=""
          dangerouslySetInnerHTML={{ __html: panelText(scope, strings) }}
        />
      )}
    </div>
  );
}
