import type { ReactElement } from 'react';
import { useScope } from '../rendering/context.tsx';

/** The script keeps the fragment. Without it, the refresh still leads to the page. */
export function Redirect({ url }: { url: string }): ReactElement {
  const { site, strings } = useScope();
  const title = strings['redirect.title'];
  return (
    <html lang={site.locale} data-redirect={url}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="robots" content="noindex" />
        <title>{`${title} | ${site.title}`}</title>
        <link rel="icon" href={site.favicon ?? 'data:,'} />
        <script src={site.earlyScript} />
        <meta httpEquiv="refresh" content={`0;url=${url}`} />
      </head>
      <body>
        <a href={url}>{title}</a>
      </body>
    </html>
  );
}
