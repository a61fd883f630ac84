import { renderToStaticMarkup } from 'react-dom/server';
import type { SiteView } from '../model.ts';
import { editionOf } from '../rendering/context.tsx';
import { earlyScript } from '../rendering/earlyScript.ts';

/** The script keeps the fragment. Without it, the refresh still leads to the page. */
export function renderRedirect(url: string, site: SiteView): string {
  const title = editionOf(site).strings['redirect.title'];
  return `<!doctype html>${renderToStaticMarkup(
    <html lang={site.locale} data-redirect={url}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta name="robots" content="noindex" />
        <title>{`${title} | ${site.title}`}</title>
        <link rel="icon" href={site.favicon ?? 'data:,'} />
        <script dangerouslySetInnerHTML={{ __html: earlyScript }} />
        <meta httpEquiv="refresh" content={`0;url=${url}`} />
      </head>
      <body>
        <a href={url}>{title}</a>
      </body>
    </html>,
  )}`;
}
