import { type Diagnostic, error } from '../diagnostics.ts';
import type { Sources } from '../load/sources.ts';
import { cleanRoute, decode, encodePath, isRoutePattern, joinRoute, matcherOf, routeKey } from '../urls.ts';
import { checkReference } from './links/linker.ts';
import type { Origin } from './links/resolve.ts';
import type { Redirect, RouteTable } from './routes.ts';

/** The `route` may be a pattern, and then the `url` may name its parts. */
export type ResolvedRedirect = Redirect & { url: string };

function configured({ config, locate }: Sources): Redirect[] {
  return config.redirects.flatMap(({ from, to }) =>
    [from].flat().map((path) => ({ route: joinRoute(decode(path)), to, source: locate(['redirects'], path) })),
  );
}

/** The config's redirects that are no patterns, and one from the root on a site that has no page there. */
export function listRedirects(sources: Sources, home: string): Redirect[] {
  const redirects = configured(sources).filter(({ route }) => !isRoutePattern(route));
  if (home === '/' || redirects.some(({ route }) => route === '/')) return redirects;
  return [...redirects, { route: '/', to: encodePath(home), source: sources.locate(['routeBasePath']) }];
}

const placeholdersIn = (text: string): string[] => text.match(/(?<=\/):[a-z]\w*/gi) ?? [];

function faultOfPattern({ route, to }: Redirect): [problem: string, remedy: string] | undefined {
  if (/\*./.test(route)) return [`The "*" in ${route} is not at its end.`, 'Write ":name" for one step of a path.'];
  const known = [...placeholdersIn(route), ...(route.endsWith('*') ? [':splat'] : [])];
  if (new Set(known).size < known.length) return [`${route} uses one name twice.`, 'Give each part its own name.'];
  if (to.includes('*')) return [`The target "${to}" has a "*".`, 'Write ":splat" for what the "*" matched.'];
  const unknown = placeholdersIn(to).find((name) => !known.includes(name));
  return unknown ? [`${route} has no part named "${unknown}".`, 'Correct the target.'] : undefined;
}

/** Checks each target, and follows a chain of redirects to its end. Patterns come last. */
export function resolveRedirects(table: RouteTable, origin: Origin, diagnostics: Diagnostic[]): ResolvedRedirect[] {
  const { sources, urls } = origin.edition;
  const patterns = configured(sources).filter((redirect) => {
    if (!isRoutePattern(redirect.route)) return false;
    const fault = faultOfPattern(redirect);
    if (fault) diagnostics.push(error('invalid-config', redirect.source, ...fault));
    return !fault;
  });
  const isTemplate = ({ route, to }: Redirect): boolean => isRoutePattern(route) && placeholdersIn(to).length > 0;

  function onward(redirect: Redirect): Redirect | undefined {
    const path = decode(redirect.to.replace(/[?#].*/, ''));
    if (isTemplate(redirect)) return patterns.find(({ route }) => matcherOf(route).test(path));
    if (table.pages.has(routeKey(cleanRoute(path)))) return undefined;
    return table.redirects.get(routeKey(cleanRoute(path))) ?? table.redirects.get(path);
  }

  return [...table.redirects.values(), ...patterns].flatMap((redirect) => {
    if (redirect.temporary) return [{ ...redirect, url: urls.page(decode(redirect.to)) }];
    const chain = new Set([redirect]);
    let last = redirect;
    for (let next = onward(last); next; next = onward(last)) {
      if (chain.has(next)) {
        const message = `The redirect from ${redirect.route} never ends.`;
        diagnostics.push(error('redirect-loop', redirect.source, message, 'Point it at a page.'));
        return [];
      }
      chain.add(next);
      last = next;
    }
    // Where it leads depends on the request, so there is no one link to check.
    if (isTemplate(redirect)) {
      const [, path = '', rest = ''] = /^([^?#]*)(.*)$/s.exec(redirect.to) ?? [];
      const url = URL.canParse(redirect.to) ? redirect.to : urls.file(urls.localFile(joinRoute(decode(path)))) + rest;
      return [{ ...redirect, url }];
    }
    const { url } = checkReference({ kind: 'link', url: last.to, ...last.source }, origin, diagnostics);
    return url === undefined ? [] : [{ ...redirect, url }];
  });
}
