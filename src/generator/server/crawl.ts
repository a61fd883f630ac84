import { LinkChecker, type LinkResult } from 'linkinator';
import { type Diagnostic, error, type Location, warning } from '../diagnostics.ts';
import type { Plan } from '../plan.ts';
import { routeKey } from '../urls.ts';
import { host } from './host.ts';
import { listen } from './listen.ts';
import { memoryStore } from './memory.ts';
import { probe, timeout, waitAskedBy } from './probe.ts';

/** Whether a link as written, on the page at `parent`, is the one that the crawler found. */
function leadsTo(written: string, url: string, parent: string): boolean {
  const bare = (address: string): string => address.split('#')[0] ?? '';
  return URL.canParse(written, parent) && bare(new URL(written, parent).href) === bare(url);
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
    // A `pathname:` link names something else on the same host. One that is not from the root can end any path.
    const unchecked = [...plan.site.unchecked.keys()].filter((url) => !URL.canParse(url));
    const isUnchecked = (url: string): boolean =>
      !pages.has(routeKey(url)) &&
      unchecked.some((written) =>
        written.startsWith('/') ? leadsTo(written, url, origin) : url.endsWith(new URL(written, origin).pathname),
      );
    const inside = await new LinkChecker().check({
      path: [...pages.values()].map(({ frame }) => origin + frame.url),
      linksToSkip: async (url) => isOutside(url) || isUnchecked(url),
      redirects: 'error',
      timeout,
      concurrency: 16,
    });

    /** The line that has the link, in the page's own text or else in a menu; or else the page's file. */
    function placeOf({ url, parent = origin }: LinkResult): Location {
      const page = pages.get(routeKey(parent));
      return (
        page?.plan.references.find((reference) => leadsTo(reference.url, url, parent)) ??
        [...plan.site.unchecked].find(([written]) => leadsTo(written, url, parent))?.[1]() ??
        page?.plan.source ?? { file: 'site.config.ts' }
      );
    }

    function report(link: LinkResult, result: LinkResult): Diagnostic {
      const subject = `The link "${isOutside(link.url) ? link.url : link.url.slice(origin.length)}"`;
      if (waitAskedBy(result) !== undefined) {
        const message = `${subject} could not be checked: its host kept answering with status ${result.status}.`;
        return warning('unchecked-link', placeOf(link), message, 'Open it by hand, or check again later.');
      }
      const answer = result.status ? `answers with status ${result.status}` : 'does not answer';
      return error('broken-link', placeOf(link), `${subject} ${answer}.`, 'Correct the link, or remove it.');
    }

    // Canonical links name the published site, which may not be there yet.
    const own = plan.sources.config.url;
    const published = own === undefined ? undefined : own + store.base;
    const outside = inside.links.filter(
      ({ url }) => isOutside(url) && /^https?:/.test(url) && !(published && url.startsWith(published)),
    );
    const failures = external ? await probe([...new Set(outside.map(({ url }) => url))]) : undefined;
    return [
      ...inside.links.filter(({ state }) => state === 'BROKEN').map((link) => report(link, link)),
      ...outside.flatMap((link) => (failures?.has(link.url) ? [report(link, failures.get(link.url) ?? link)] : [])),
    ];
  } finally {
    await close();
  }
}
