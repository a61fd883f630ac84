import { Fragment, type ReactElement } from 'react';
import type { AuthenticationView, SchemeView, ServerView } from '../model.ts';
import { Prose } from '../prose/Prose.tsx';
import { useStrings } from '../rendering/context.tsx';
import { codes, fragmentOf, Link } from './links.tsx';

export function Authentication({ view: { optional, alternatives } }: { view: AuthenticationView }): ReactElement {
  const strings = useStrings();
  return (
    <p className="authentication with-icon i-lock">
      <span>
        <b>{strings['api.authentication']}</b> {alternatives.length === 0 && strings['api.auth.none']}
        {alternatives.map((credentials, at) =>
          credentials.map((credential, index) => (
            <Fragment key={`${at} ${index}`}>
              {at + index > 0 && <em> {strings[index > 0 ? 'api.auth.and' : 'api.auth.or']} </em>}
              <Link to={credential} /> ({strings[`api.scheme.${credential.kind}`]})
              {credential.scopes.length > 0 && <> {codes(credential.scopes)}</>}
            </Fragment>
          )),
        )}
        {optional && alternatives.length > 0 && <em> · {strings['api.auth.optional']}</em>}
      </span>
    </p>
  );
}

function Details({ details }: { details: SchemeView['details'] }): ReactElement[] {
  const strings = useStrings();
  return details.map(({ label, value }) => (
    <p key={label} className="facts">
      <span>
        {strings[`api.detail.${label}`]} <code>{value}</code>
      </span>
    </p>
  ));
}

function Flow({ flow: { name, details, scopes } }: { flow: SchemeView['flows'][number] }): ReactElement {
  const strings = useStrings();
  return (
    <>
      <p className="union">
        {strings['api.scheme.flow']} <code>{name}</code>
      </p>
      <Details details={details} />
      {scopes.length > 0 && (
        <details className="fold" open={scopes.length <= 8}>
          <summary>{`${strings['api.auth.scopes']} (${scopes.length})`}</summary>
          <dl className="values">
            {scopes.map((scope) => (
              <div key={scope.name}>
                <dt>
                  <code>{scope.name}</code>
                </dt>
                <dd>
                  <Prose text={scope.description} />
                </dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </>
  );
}

export function Schemes({ schemes }: { schemes: SchemeView[] }): ReactElement {
  const strings = useStrings();
  return (
    <ul className="fields">
      {schemes.map(({ id, name, kind, deprecated, description, details, flows }) => (
        <li key={id} id={id}>
          <p className="head">
            <a href={`#${fragmentOf(id)}`}>{name}</a> <span className="type">{strings[`api.scheme.${kind}`]}</span>{' '}
            {deprecated && <span className="flag deprecated">{strings['api.flag.deprecated']}</span>}
          </p>
          {description && <Prose text={description} />}
          <Details details={details} />
          {flows.map((flow) => (
            <Flow key={flow.name} flow={flow} />
          ))}
        </li>
      ))}
    </ul>
  );
}

export function Servers({ servers }: { servers: ServerView[] }): ReactElement {
  const strings = useStrings();
  return (
    <ul className="fields">
      {servers.map(({ address, name, description, variables }, index) => (
        <li key={index}>
          <p className="head">
            <code>{address}</code> {name && <span className="type">{name}</span>}
          </p>
          {description && <Prose text={description} />}
          {variables.length > 0 && (
            <dl className="values">
              {variables.map((variable) => (
                <div key={variable.name}>
                  <dt>
                    <code>{`{${variable.name}}`}</code>
                  </dt>
                  <dd>
                    {variable.description && <Prose text={variable.description} />}
                    <p className="facts">
                      <span>
                        {strings['api.fact.default']} <code>{variable.initial || '""'}</code>{' '}
                      </span>
                      {variable.choices.length > 0 && (
                        <span>
                          {strings['api.allowed']} {codes(variable.choices)}
                        </span>
                      )}
                    </p>
                  </dd>
                </div>
              ))}
            </dl>
          )}
        </li>
      ))}
    </ul>
  );
}
