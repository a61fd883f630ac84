import { contentOf, type OutputFile } from '../../output-file.ts';
import type { Plan } from '../../plan.ts';
import { filesFor } from '../../server/host.ts';
import { toPage } from '../../site/links/routes.ts';
import type { PagePlan } from '../../site/pages/plan.ts';
import { cleanRoute, decode, isRoutePattern, matcherOf, routeKey } from '../../urls.ts';
import { idsOf, tagsOf } from './html.ts';

/** Where a reader who asks for a path ends up. */
export interface Answer {
  page?: PagePlan;
  hasAnchor(id: string): boolean;
}

/** Browsers give up on a longer chain of redirects. */
const mostHops = 20;

/** Answers a path from the host's root as the published site would. Only a page that seems to lack an anchor is rendered. */
export function createAnswers({ site, files, sources }: Plan): (path: string) => Answer | undefined {
  const base = decode(sources.config.baseUrl);
  const byPath = new Map<string, OutputFile>(files.map((file) => [file.path, file]));
  const pages = new Map(
    site.locales.flatMap(({ edition, pages }) => pages.map(({ plan }) => [edition.urls.pageFile(plan.route), plan])),
  );
  const redirects = site.locales
    .toReversed()
    .flatMap(({ edition: { urls }, redirects }) =>
      redirects.map(({ route, url }) => ({ from: routeKey(base + urls.localFile(route)), url })),
    );
  const exact = new Map(redirects.map(({ from, url }) => [from, url]));
  const patterns = redirects
    .filter(({ from }) => isRoutePattern(from))
    .map(({ from, url }) => ({ matcher: matcherOf(from), url }));

  function byPattern(path: string): string | undefined {
    const { matcher, url } = patterns.find((pattern) => pattern.matcher.test(path)) ?? {};
    return url?.replace(/(?<=\/):([a-z]\w*)/gi, (_, name) => matcher?.exec(path)?.groups?.[name] ?? '');
  }

  function served(file: OutputFile): Answer {
    const page = pages.get(file.path);
    let ids: Set<string> | undefined;
    return {
      page,
      hasAnchor(id) {
        if (page && !toPage(page, id, { path: '', query: '', fragment: id }).fault) return true;
        ids ??= new Set(tagsOf(Buffer.from(contentOf(file, [])).toString()).flatMap(idsOf));
        return ids.has(id);
      },
    };
  }

  function answer(path: string, hops = 0): Answer | undefined {
    const inSite = `${path}/`.startsWith(base) ? path.slice(base.length) : undefined;
    const file = byPath.get(filesFor(inSite).find((candidate) => byPath.has(candidate)) ?? '');
    if (file && pages.has(file.path)) return served(file);
    const target = file ? (exact.get(path) ?? exact.get(routeKey(cleanRoute(path)))) : byPattern(path);
    if (target === undefined) return file && served(file);
    // What another host has cannot be known here.
    if (URL.canParse(target)) return { hasAnchor: () => true };
    return hops < mostHops ? answer(routeKey(decode(target.replace(/[?#].*/s, ''))), hops + 1) : undefined;
  }
  return answer;
}
