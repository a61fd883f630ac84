import type { ReactElement } from 'react';
import type { CallView } from '../model/calls.ts';
import { CodeBlock } from '../prose/CodeBlock.tsx';
import { Tabs } from '../prose/Tabs.tsx';
import { useScope } from '../rendering/context.tsx';
import { Endpoint } from './Endpoint.tsx';
import { languageGroup } from './language.ts';
import './request-card.css';
import './try-it/panel.css';
import './try-it/fields.css';
import './try-it/outcome.css';

/** The request card of an operation. */
export function RequestSamples({ view }: { view: CallView }): ReactElement | null {
  const { site, strings } = useScope();
  if (view.samples.length === 0) return null;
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
            data-text={site.tryItTextUrl}
          >
            {strings['call.tryIt']}
          </button>
        )}
      </div>
      <Tabs tabs={tabs} group={languageGroup} label={strings['call.language']} />
    </div>
  );
}
