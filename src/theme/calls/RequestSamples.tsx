import type { ReactElement } from 'react';
import type { CallView } from '../model/calls.ts';
import { CodeBlock } from '../prose/CodeBlock.tsx';
import { Tabs } from '../prose/Tabs.tsx';
import { cached } from '../rendering/cached.tsx';
import { countUse, useScope, useStrings } from '../rendering/context.tsx';
import { pickStrings } from '../strings/index.ts';
import { Endpoint } from './Endpoint.tsx';
import { languageGroup } from './language.ts';
import './request-card.css';
import './try-it/panel.css';
import './try-it/fields.css';
import './try-it/outcome.css';

/** The text of the Try it panel. A page has it once, however many cards it has. */
const PanelText = cached((): ReactElement => {
  const json = JSON.stringify(pickStrings(useStrings(), 'try.')).replaceAll('<', '\\u003c');
  return <script type="application/json" data-try-it="" dangerouslySetInnerHTML={{ __html: json }} />;
});

/** The request card of an operation. */
export function RequestSamples({ view }: { view: CallView }): ReactElement | null {
  const scope = useScope();
  const { strings } = scope;
  if (view.samples.length === 0) return null;
  const first = view.tryItUrl !== undefined && countUse(scope, 'try-it') === 0;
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
      {first && <PanelText />}
    </div>
  );
}
