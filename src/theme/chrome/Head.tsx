import type { ReactElement } from 'react';
import { DatasetsMeta } from '../datasets/head.tsx';
import { cached } from '../rendering/cached.tsx';
import { usePage, useSite, useStrings } from '../rendering/context.tsx';
import { Html } from '../rendering/html.tsx';
import { HeadTags, hasMeta } from './HeadTags.tsx';

/** The page's own title, or the theme's name for a page that has none. */
export function useTitle(): string {
  const page = usePage();
  const strings = useStrings();
  if (page.view.kind === 'not-found') return strings['notFound.title'];
  return page.view.kind === 'index' ? strings['page.index'] : page.title;
}

/** Open Graph takes only `language_TERRITORY`, so `en` is `en_US`. */
const OpenGraphLocale = cached(({ property, locale }: { property: string; locale: string }): ReactElement | null => {
  try {
    const { language, region = '' } = new Intl.Locale(locale).maximize();
    return /^[A-Z]{2}$/.test(region) ? <meta property={property} content={`${language}_${region}`} /> : null;
  } catch {
    // A site may name a locale that is no valid language tag.
    return null;
  }
});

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
      {!hasMeta(site, 'og:type') && <meta property="og:type" content="website" />}
      {!hasMeta(site, 'og:site_name') && <meta property="og:site_name" content={site.title} />}
      <OpenGraphLocale property="og:locale" locale={site.locale} />
      {/* Without an icon, a browser would ask the host for /favicon.ico and log the 404. */}
      <link rel="icon" href={site.favicon ?? 'data:,'} />
      <DatasetsMeta />
      {site.styles.map((url) => (
        <link key={url} rel="stylesheet" href={url} />
      ))}
      {/* After the styles, so that the parser waits for them and a pause never lays out an unstyled page. */}
      <script src={site.earlyScript} />
      {site.announcement?.script && <script src={site.announcement.script} />}
      {site.scripts.map((url) => (
        <script key={url} type="module" src={url} />
      ))}
    </>
  );
}

function PageHead(): ReactElement {
  const page = usePage();
  const site = useSite();
  const own = useTitle();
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
      {page.imageUrl && !hasMeta(site, 'twitter:card') && <meta name="twitter:card" content="summary_large_image" />}
      {alternates.map(
        ({ locale, current }) =>
          !current && <OpenGraphLocale key={locale} property="og:locale:alternate" locale={locale} />,
      )}
      {/* React would keep the capital of `hrefLang`, which tools that read HTML as text miss. */}
      {alternates.map(({ locale, url, absoluteUrl }) => (
        <link key={locale} rel="alternate" {...{ hreflang: locale }} href={absoluteUrl ?? url} />
      ))}
      {first && <link rel="alternate" {...{ hreflang: 'x-default' }} href={first.absoluteUrl ?? first.url} />}
      {/* Holds back the first paint, since a half-parsed navbar or table would shift. See client/early/pauses.ts. */}
      <link rel="expect" href={page.view.kind === 'reference' ? '#gf.content' : '#gf.announcer'} blocking="render" />
      {page.feeds?.map(({ type, title, url }) => (
        <link key={url} rel="alternate" type={type} title={title} href={url} />
      ))}
      {page.view.kind === 'guide' && page.view.react && <Html html={page.view.react.head} />}
      {page.markdownUrl && <link rel="alternate" type="text/markdown" href={page.markdownUrl} />}
      {site.headTags.length > 0 && (
        <HeadTags
          taken={[
            'og:title',
            description && 'description',
            description && 'og:description',
            page.keywords?.length && 'keywords',
            page.noindex && 'robots',
            page.canonicalUrl && 'og:url',
            page.imageUrl && 'og:image',
          ]}
        />
      )}
    </>
  );
}

export function Head(): ReactElement {
  return (
    <>
      <SiteHead />
      <PageHead />
    </>
  );
}
