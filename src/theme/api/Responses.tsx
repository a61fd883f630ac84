import type { ReactElement, ReactNode } from 'react';
import type { MediaView, ResponseLink, ResponseView } from '../model.ts';
import { Prose } from '../prose/Prose.tsx';
import { Tabs } from '../prose/Tabs.tsx';
import { cached } from '../rendering/cached.tsx';
import { useStrings } from '../rendering/context.tsx';
import { statusClass } from './Examples.tsx';
import { Facts } from './Facts.tsx';
import { Fields } from './Fields.tsx';
import { codes, Link } from './links.tsx';

/** A body's schemas, in tabs if there are several. `mediaTypes` names a single one, in the heading above it. */
export function Media({ media }: { media: MediaView[] }): ReactNode {
  const strings = useStrings();
  const tabs = media.map(({ types, stream, description, tree }, index) => ({
    value: `${index}`,
    label: types.join(', '),
    content: (
      <>
        {stream && <p className="union">{strings['api.stream']}</p>}
        {description && <Prose text={description} />}
        {tree && <Fields of={tree} />}
      </>
    ),
  }));
  return tabs.length > 1 ? <Tabs tabs={tabs} label={strings['api.mediaType']} /> : tabs[0]?.content;
}

export function mediaTypes(media: MediaView[]): ReactNode {
  return media.length === 1 && <span className="media-type"> {media[0]?.types.join(', ')}</span>;
}

function Links({ links }: { links: ResponseLink[] }): ReactElement {
  return (
    <ul className="fields">
      {links.map(({ name, operation, description, values }) => (
        <li key={name}>
          <p className="head">
            <code>{name}</code>{' '}
            <span className="type">
              → <Link to={operation} />
            </span>
          </p>
          {description && <Prose text={description} />}
          {values.length > 0 && (
            <p className="facts">
              {values.map((each, index) => (
                <span key={index}>
                  {each.name} {codes([each.value])}{' '}
                </span>
              ))}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

function Head({ response: { status, label } }: { response: ResponseView }): ReactElement {
  return (
    <>
      <b className={statusClass(status)}>{status}</b> <span>{label}</span>
    </>
  );
}

/** Many operations share one response, such as an error. */
const Content = cached(({ response }: { response: ResponseView }): ReactElement => {
  const strings = useStrings();
  const { description, facts, headers, media, links } = response;
  return (
    <>
      <summary>
        <Head response={response} />
      </summary>
      {description && <Prose text={description} />}
      <Facts facts={facts} />
      {media.length > 0 && (
        <p className="part">
          {strings['api.responseBody']}
          {mediaTypes(media)}
        </p>
      )}
      <Media media={media} />
      {headers && <p className="part">{strings['api.headers']}</p>}
      {headers && <Fields of={headers} />}
      {links.length > 0 && <p className="part">{strings['api.links']}</p>}
      {links.length > 0 && <Links links={links} />}
    </>
  );
});

export function Response({ response, open }: { response: ResponseView; open: boolean }): ReactElement {
  const { id, description, facts, headers, media, links } = response;
  if (!description && !headers && media.length + links.length + facts.length === 0) {
    return (
      <div id={id} className="response">
        <p>
          <Head response={response} />
        </p>
      </div>
    );
  }
  return (
    <details id={id} className="response" open={open}>
      <Content response={response} />
    </details>
  );
}
