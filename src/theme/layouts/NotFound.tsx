import type { ReactElement } from 'react';
import { useScope } from '../rendering/context.tsx';

export function NotFound(): ReactElement {
  const { site, strings } = useScope();
  return (
    <div className="message">
      <p className="message-code">404</p>
      <h1>{strings['notFound.title']}</h1>
      <p>{strings['notFound.text']}</p>
      <p>{strings['notFound.advice']}</p>
      <a className="button primary" href={site.homeUrl}>
        {strings['notFound.home']}
      </a>
    </div>
  );
}
