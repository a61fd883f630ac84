import type { ReactElement, ReactNode } from 'react';
import type { ExampleView, ResponseView } from '../model.ts';
import { CodeBlock } from '../prose/CodeBlock.tsx';
import { Prose } from '../prose/Prose.tsx';
import { Tabs } from '../prose/Tabs.tsx';
import { useStrings } from '../rendering/context.tsx';
import { Link } from './links.tsx';
import { datasetsInExample, Withheld } from './Withheld.tsx';
import './examples.css';

function Example({ example, named }: { example: ExampleView; named: boolean }): ReactElement {
  const { label, description, html, external } = example;
  return (
    <>
      {named && label && !/^(default|example)$/i.test(label) && <p className="example-note">{label}</p>}
      {description && <Prose text={description} className="example-note" />}
      {external && (
        <p className="example-note">
          <Link to={external} />
        </p>
      )}
      <Withheld fields={datasetsInExample(html)} example />
      {(html || !external) && <CodeBlock html={html} />}
    </>
  );
}

function ExampleList({ examples }: { examples: ExampleView[] }): ReactNode {
  const strings = useStrings();
  if (examples.length === 1) return <Example example={examples[0] as ExampleView} named />;
  const tabs = examples.map((example, index) => ({
    value: `${index}`,
    label: example.label || `${strings['api.example']} ${index + 1}`,
    content: <Example example={example} named={false} />,
  }));
  return <Tabs tabs={tabs} label={strings['api.examples']} className="example-choice" />;
}

export function ExampleCard({ title, examples }: { title: string; examples: ExampleView[] }): ReactNode {
  if (examples.length === 0) return null;
  return (
    <div className="api-card">
      <p className="card-title">{title}</p>
      <ExampleList examples={examples} />
    </div>
  );
}

export function statusClass(status: string): string {
  return /^[2-5]/.test(status) ? `status s${status[0]}` : 'status';
}

export function ResponseCard({ responses }: { responses: ResponseView[] }): ReactNode {
  const strings = useStrings();
  if (responses.every((response) => response.examples.length === 0)) return null;
  // A success gets a tab even with no example. Otherwise the card would open on an error.
  const tabs = responses
    .filter(({ status, examples }) => examples.length > 0 || status.startsWith('2'))
    .map(({ status, examples, media }) => ({
      value: status,
      label: status,
      className: statusClass(status),
      content:
        examples.length > 0 ? (
          <ExampleList examples={examples} />
        ) : (
          <p className="example-note none">{strings[media.length > 0 ? 'api.noExample' : 'api.noBody']}</p>
        ),
    }));
  const title = <span className="card-title">{strings['api.response']}</span>;
  return <Tabs tabs={tabs} label={strings['api.responses']} className="api-card" before={title} />;
}
