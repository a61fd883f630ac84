import { LinkChecker, type LinkResult } from 'linkinator';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import type { Plan } from '../plan.ts';
import type { ResolvedPage } from '../site/resolve-page.ts';
import { routeKey } from '../urls.ts';
import { host } from './host.ts';
import { listen } from './listen.ts';
import { memoryStore } from './memory.ts';

const timeout = 20_000;

/** The line that has the link, if the page's own text does; or else the page's file. */
function placeOf(url: string, page: ResolvedPage | undefined): Location {
  const written = page?.plan.references.find(
    (reference) => URL.canParse(reference.url) && new URL(reference.url).href.split('#')[0] === url.split('#')[0],
  );
  return written ?? { file: page?.plan.source.file ?? 'site.config.ts' };
}

/**
 * Crawls the rendered site with linkinator, as a second opinion on the build's own link check. Outside links are
 * requested only with `external`, and then in a pass of their own, so that the crawl never follows a redirect out.
 */
export async function crawlSite(plan: Plan, external: boolean): Promise<Diagnostic[]> {
  const store = memoryStore(plan);
  const { origin, close } = await listen(
    host(() => store),
    { port: 0 },
  );
  try {
    const pages = new Map(
      plan.site.locales.flatMap((local) => local.pages).map((page) => [routeKey(origin + page.frame.url), page]),
    );
    const isOutside = (url: string): boolean => !url.startsWith(`${origin}/`);
    const starts = [...pages.values()].map(({ frame }) => origin + frame.url);
    const inside = await new LinkChecker().check({
      path: starts,
      linksToSkip: async (url) => isOutside(url),
      redirects: 'error',
      timeout,
      concurrency: 16,
    });

    // Canonical links name the published site, which may not be there yet.
    const own = plan.sources.config.url;
    const published = own === undefined ? undefined : own + store.base;
    const outside = inside.links.filter(
      ({ url }) => isOutside(url) && /^https?:/.test(url) && !(published && url.startsWith(published)),
    );
    const failures = external
      ? await probe([...new Set(outside.map(({ url }) => url))])
      : new Map<string, LinkResult>();
    const report = ({ url, parent = '' }: LinkResult, { status }: LinkResult): Diagnostic => {
      const answer = status ? `answers with status ${status}` : 'does not answer';
      const message = `The link "${isOutside(url) ? url : url.slice(origin.length)}" ${answer}.`;
      return error(
        'broken-link',
        placeOf(url, pages.get(routeKey(parent))),
        message,
        'Correct the link, or remove it.',
      );
    };
    return [
      ...inside.links.filter(({ state }) => state === 'BROKEN').map((link) => report(link, link)),
      ...outside.flatMap((link) => (failures.has(link.url) ? [report(link, failures.get(link.url) ?? link)] : [])),
    ];
  } finally {
    await close();
  }
}

/** Requests each URL from one page of links, so that linkinator does not go on into the pages that they lead to. */
async function probe(urls: string[]): Promise<Map<string, LinkResult>> {
  const page = urls.map((url) => `<a href="${url.replaceAll('&', '&amp;').replaceAll('"', '%22')}"></a>`).join('');
  const { origin, close } = await listen(
    (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(page),
    { port: 0 },
  );
  try {
    const { links } = await new LinkChecker().check({ path: `${origin}/`, timeout, concurrency: 8 });
    return new Map(links.filter(({ state }) => state === 'BROKEN').map((link) => [link.url, link]));
  } finally {
    await close();
  }
}
