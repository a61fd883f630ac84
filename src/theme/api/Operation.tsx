import { Fragment, type ReactElement, type ReactNode } from 'react';
import { RequestSamples } from '../calls/RequestSamples.tsx';
import type { OperationView } from '../model.ts';
import { Prose } from '../prose/Prose.tsx';
import { useStrings } from '../rendering/context.tsx';
import { Article } from './Article.tsx';
import { ExampleCard, ResponseCard } from './Examples.tsx';
import { Facts } from './Facts.tsx';
import { Fields } from './Fields.tsx';
import { badges, codes, fill, Heading, Method, OnwardLink } from './links.tsx';
import { Media, mediaTypes, Response } from './Responses.tsx';
import { Authentication, Servers } from './Security.tsx';
import './operation.css';

interface Props {
  view: OperationView;
  level: number;
}

function Rules({ rules }: Pick<OperationView, 'rules'>): ReactNode {
  const strings = useStrings();
  return rules.map(({ anyOf, when }, index) => {
    const key = when === undefined ? 'anyOf' : anyOf.length === 1 ? 'needs' : 'needsAny';
    return (
      <p key={index} className="rule with-icon i-info">
        <span>{fill(strings[`api.rule.${key}`], { name: <code>{when}</code>, names: codes(anyOf) })}</span>
      </p>
    );
  });
}

function Introduction({ view, level }: Props): ReactElement {
  const strings = useStrings();
  const { id, title, kind, method, path, operationId, deprecated, authentication } = view;
  return (
    <header>
      <Heading level={level} id={id}>
        {badges(view.badges.filter((badge) => badge.before))}
        {title}
        {badges(view.badges.filter((badge) => !badge.before))}
      </Heading>
      <p className="endpoint">
        <Method method={method} /> <code>{path}</code>{' '}
        {kind !== 'path' && <span className="flag">{strings[`api.${kind}`]}</span>}{' '}
        {deprecated && <span className="flag deprecated">{strings['api.flag.deprecated']}</span>}{' '}
        {operationId && operationId !== title && (
          <span className="operation-id" title={strings['api.operationId']}>
            {operationId}
          </span>
        )}
      </p>
      {view.articles.map((article, index) => (
        <Article key={index} view={article} />
      ))}
      {view.docs && <OnwardLink to={view.docs} />}
      <Facts facts={view.facts} />
      {authentication && <Authentication view={authentication} />}
    </header>
  );
}

function Parts({ view, level }: Props): ReactElement {
  const strings = useStrings();
  const { servers, parameters, rules, body, responses, callbacks } = view;
  const Part = `h${Math.min(level + 1, 6)}` as 'h4';
  const success = responses.find((response) => response.status.startsWith('2')) ?? responses[0];
  const ruled = parameters.find(({ place }) => place === 'query') ?? parameters[0];
  return (
    <div className="parts" id={view.partIds?.request}>
      {' '}
      {servers.length > 0 && <Part className="part-title">{strings['api.servers']}</Part>}
      {servers.length > 0 && <Servers servers={servers} />}
      {parameters.map((group) => (
        <Fragment key={group.place}>
          <Part className="part-title">{strings[`api.place.${group.place}`]}</Part>
          {group === ruled && <Rules rules={rules} />}
          <Fields of={group.tree} />
        </Fragment>
      ))}
      {body && (
        <>
          <Part className="part-title" id={body.id}>
            {strings['api.body']}
            {body.required && <b> {strings['api.required']}</b>}
            {mediaTypes(body.media)}
          </Part>
          {body.description && <Prose text={body.description} />}
          <Media media={body.media} />
        </>
      )}
      {responses.length > 0 && (
        <Part className="part-title" id={view.partIds?.responses}>
          {strings['api.responses']}
        </Part>
      )}
      {responses.map((response) => (
        <Response key={response.id} response={response} open={response === success} />
      ))}
      {callbacks.length > 0 && (
        <Part className="part-title" id={view.partIds?.callbacks}>
          {strings['api.callbacks']}
        </Part>
      )}
      {callbacks.map((callback) => (
        <details key={callback.id} className="response">
          <summary>
            <Method method={callback.method} /> <span>{callback.title}</span>
          </summary>
          <Operation view={callback} level={level + 2} />
        </details>
      ))}
    </div>
  );
}

export function Operation({ view, level }: Props): ReactElement {
  const strings = useStrings();
  return (
    <section id={view.id} className="api-section operation" data-section="">
      {view.aliases.map((alias) => (
        <span key={alias} id={alias} className="api-alias" />
      ))}
      <div className="api-columns">
        <Introduction view={view} level={level} />
        <div className="api-side">
          <RequestSamples view={view.call} />
          <ExampleCard title={strings['api.body']} examples={view.body?.examples ?? []} />
          <ResponseCard responses={view.responses} />
        </div>
        <Parts view={view} level={level} />
      </div>
    </section>
  );
}
