import type { ReactElement } from 'react';
import { DatasetsMeta } from '../datasets/head.tsx';
import type { Scope } from '../rendering/context.tsx';
import { useSite } from '../rendering/context.tsx';
import { earlyScript } from '../rendering/earlyScript.ts';
import { around, shell } from '../rendering/shell.ts';

/** The page's own title, or the theme's name for a page that has none. */
export function titleOf({ page, strings }: Scope): string {
  if (page.view.kind === 'not-found') return strings['notFound.title'];
  const [first] = page.view.kind === 'reference' ? page.view.sections : [];
  if (first?.type === 'tag' && first.builtin) return strings[`api.${first.builtin}`];
  return page.view.kind === 'index' ? strings['page.index'] : page.title;
}

function SiteHead(): ReactElement {
  const site = useSite();
  return (
    <>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width,initial-scale=1" />
      <meta name="generator" content="Gatefold" />
      {site.analytics && (
        <meta name="gatefold:analytics" content={site.analytics.url} data-site-id={site.analytics.siteId} />
      )}
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={site.title} />
      <meta property="og:locale" content={site.locale.replace('-', '_')} />
      {/* Without an icon, a browser would ask the host for /favicon.ico and log the 404. */}
      <link rel="icon" href={site.favicon ?? 'data:,'} />
      <DatasetsMeta />
      {site.styles.map((url) => (
        <link key={url} rel="stylesheet" href={url} />
      ))}
      {/* After the styles, so that the parser waits for them and a pause never lays out an unstyled page. */}
      <script dangerouslySetInnerHTML={{ __html: earlyScript }} />
      {site.scripts.map((url) => (
        <script key={url} type="module" src={url} />
      ))}
    </>
  );
}

function PageHead({ scope }: { scope: Scope }): ReactElement {
  const { page, site } = scope;
  const own = titleOf(scope);
  const title = own && own !== site.title ? `${own} | ${site.title}` : site.title;
  const description = page.description ?? site.tagline;
  const alternates = page.locales.length > 1 && page.view.kind !== 'not-found' ? page.locales : [];
  const [first] = alternates;
  return (
    <>
      <title>{title}</title>
      {description && <meta name="description" content={description} />}
      {!!page.keywords?.length && <meta name="keywords" content={page.keywords.join(', ')} />}
      {page.noindex && <meta name="robots" content="noindex, nofollow" />}
      {page.canonicalUrl && <link rel="canonical" href={page.canonicalUrl} />}
      <meta property="og:title" content={title} />
      {description && <meta property="og:description" content={description} />}
      {page.canonicalUrl && <meta property="og:url" content={page.canonicalUrl} />}
      {page.imageUrl && <meta property="og:image" content={page.imageUrl} />}
      {page.imageUrl && <meta name="twitter:card" content="summary_large_image" />}
      {alternates.map(
        ({ locale, current }) =>
          !current && <meta key={locale} property="og:locale:alternate" content={locale.replace('-', '_')} />,
      )}
      {/* React would keep the capital of `hrefLang`, which tools that read HTML as text miss. */}
      {alternates.map(({ locale, url, absoluteUrl }) => (
        <link key={locale} rel="alternate" {...{ hreflang: locale }} href={absoluteUrl ?? url} />
      ))}
      {first && <link rel="alternate" {...{ hreflang: 'x-default' }} href={first.absoluteUrl ?? first.url} />}
      {/* A half-parsed navbar, table or footer would shift once whole. A pause ends the wait once a guide fills the screen. */}
      <link rel="expect" href={page.view.kind === 'reference' ? '#gf.content' : '#gf.announcer'} blocking="render" />
      {page.markdownUrl && <link rel="alternate" type="text/markdown" href={page.markdownUrl} />}
    </>
  );
}

export function headHtml(scope: Scope): string {
  return shell(scope, 'head', () => <SiteHead />) + around(scope, <PageHead scope={scope} />);
}
