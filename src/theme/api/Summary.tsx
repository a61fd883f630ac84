import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { SchemaSummary } from '../model.ts';
import { Prose } from '../prose/Prose.tsx';
import { useStrings } from '../rendering/context.tsx';
import { format } from '../strings/format.ts';
import { Facts, NamedValues } from './Facts.tsx';
import { badges, Link, OnwardLink } from './links.tsx';

interface Props {
  summary: SchemaSummary;
}

/** A longer list of values starts folded. */
const valuesShown = 24;

export function Fold({ label, open, children }: { label: string; open?: boolean; children: ReactNode }): ReactElement {
  return (
    <details className="fold" open={open}>
      <summary>{label}</summary>
      {children}
    </details>
  );
}

export function Type({ summary }: Props): ReactElement {
  return (
    <span className="type">
      {summary.type.map((part, index) => (typeof part === 'string' ? part : <Link key={index} to={part} />))}
    </span>
  );
}

export function hasMarks({ flags, badges }: SchemaSummary): boolean {
  return flags.length + badges.length > 0;
}

/** Flags, such as "deprecated", and the author's badges. */
export function Marks({ summary }: Props): ReactElement {
  const strings = useStrings();
  return (
    <>
      {summary.flags.map((flag) => (
        <Fragment key={flag}>
          {' '}
          <span className={flag === 'deprecated' ? 'flag deprecated' : 'flag'}>{strings[`api.flag.${flag}`]}</span>
        </Fragment>
      ))}
      {badges(summary.badges)}
    </>
  );
}

function Choices({ choices }: { choices: NonNullable<SchemaSummary['choices']> }): ReactElement {
  const strings = useStrings();
  const list = choices.some((choice) => choice.description || choice.deprecated) ? (
    <dl className="values">
      {choices.map(({ value, description, deprecated }, index) => (
        <div key={index}>
          <dt>
            <code>{value}</code>
            {deprecated && ' '}
            {deprecated && <span className="flag deprecated">{strings['api.flag.deprecated']}</span>}
          </dt>
          <dd>{description && <Prose text={description} />}</dd>
        </div>
      ))}
    </dl>
  ) : (
    <p className="facts">
      <NamedValues name={strings['api.allowed']} values={choices.map((choice) => choice.value)} />
    </p>
  );
  if (choices.length <= valuesShown) return list;
  return <Fold label={format(strings['api.values'], { count: choices.length })}>{list}</Fold>;
}

export function hasDetails({ title, descriptions, choices, allChoices, facts, docs }: SchemaSummary): boolean {
  return Boolean(title || choices || allChoices || docs) || descriptions.length + facts.length > 0;
}

/** All that follows a row's first line. The title is left out where it is the row's `name`. */
export function Details({ summary, name }: Props & { name?: string }): ReactElement {
  const strings = useStrings();
  const { title, descriptions, choices, allChoices, facts, docs } = summary;
  const rest = allChoices && format(strings['api.more'], { count: allChoices.count - (choices?.length ?? 0) });
  return (
    <>
      {title && title !== name && descriptions.length === 0 && <p className="title">{title}</p>}
      {descriptions.map((text, index) => (
        <Prose key={index} text={text} />
      ))}
      {choices && <Choices choices={choices} />}
      {rest && <OnwardLink to={{ label: rest, url: allChoices.url }} />}
      {facts.length > 0 && <Facts facts={facts} />}
      {docs && <OnwardLink to={docs} />}
    </>
  );
}
