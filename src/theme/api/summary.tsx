import { Fragment, type ReactNode } from 'react';
import type { Fact, RichText, SchemaSummary } from '../model.ts';
import { proseHtml } from '../prose/nodes.tsx';
import type { Scope } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import { badges, codes, Link } from './links.tsx';

// A page has thousands of rows, so their parts are plain functions: a component costs several times an element.

/** A longer list of values starts folded. */
const valuesShown = 24;

export function prose(scope: Scope, { nodes, targets }: RichText, key?: number): ReactNode {
  return <div key={key} className="prose" dangerouslySetInnerHTML={{ __html: proseHtml(nodes, { scope, targets }) }} />;
}

export function typeLabel({ type }: SchemaSummary): ReactNode {
  const parts = type.map((part, index) => (typeof part === 'string' ? part : <Link key={index} to={part} />));
  return <span className="type">{parts}</span>;
}

export function marks({ strings }: Scope, summary: SchemaSummary): ReactNode {
  if (summary.flags.length + summary.badges.length === 0) return null;
  const flags = summary.flags.map((flag) => (
    <Fragment key={flag}>
      {' '}
      <span className={flag === 'deprecated' ? 'flag deprecated' : 'flag'}>{strings[`api.flag.${flag}`]}</span>
    </Fragment>
  ));
  return [...flags, ...badges(summary.badges)];
}

export function facts({ strings }: Scope, list: Fact[]): ReactNode {
  if (list.length === 0) return null;
  return (
    <p className="facts">
      {list.map(({ label, subject, values, each }, index) => {
        const name = label === 'extension' ? '' : strings[`api.fact.${label}`];
        const about = subject && (label === 'example' ? `(${subject})` : subject);
        return (
          <span key={index}>
            {`${[each && strings['api.fact.each'], name, about].filter(Boolean).join(' ')} `}
            {codes(values)}{' '}
          </span>
        );
      })}
    </p>
  );
}

function choices(scope: Scope, list: NonNullable<SchemaSummary['choices']>): ReactNode {
  const values = list.some((choice) => choice.description) ? (
    <dl className="values">
      {list.map(({ value, description }, index) => (
        <div key={index}>
          <dt>
            <code>{value}</code>
          </dt>
          <dd>{description && prose(scope, description)}</dd>
        </div>
      ))}
    </dl>
  ) : (
    <p className="facts">
      <span>
        {`${scope.strings['api.allowed']} `}
        {codes(list.map((choice) => choice.value))}
      </span>
    </p>
  );
  if (list.length <= valuesShown) return values;
  return (
    <details className="fold">
      <summary>{format(scope.strings['api.values'], { count: list.length })}</summary>
      {values}
    </details>
  );
}

/** All that follows a row's first line. The title is left out where the row is named by it. */
export function summaryBody(scope: Scope, summary: SchemaSummary, name: string): ReactNode {
  const { title, descriptions, docs } = summary;
  return (
    <>
      {title && title !== name && descriptions.length === 0 && <p className="title">{title}</p>}
      {descriptions.map((text, index) => prose(scope, text, index))}
      {summary.choices && choices(scope, summary.choices)}
      {facts(scope, summary.facts)}
      {docs && (
        <p className="onward">
          <Link to={docs} />
        </p>
      )}
    </>
  );
}
