import { type Diagnostic, error } from '../diagnostics.ts';
import type { Sources } from '../load/sources.ts';
import { cleanRoute, decode, encodePath, joinRoute, routeKey } from '../urls.ts';
import { checkReference } from './links/linker.ts';
import type { Origin } from './links/resolve.ts';
import type { Redirect, RouteTable } from './routes.ts';

export type ResolvedRedirect = Redirect & { url: string };

/** The config's redirects, and one from the root to the first page on a site that has no page there. */
export function listRedirects({ config, locate }: Sources, home: string): Redirect[] {
  const redirects = config.redirects.flatMap(({ from, to }) =>
    [from].flat().map((path) => ({ route: joinRoute(decode(path)), to, source: locate(['redirects'], path) })),
  );
  const rootless = home !== '/' && !redirects.some(({ route }) => route === '/');
  return rootless ? [...redirects, { route: '/', to: encodePath(home), source: locate(['routeBasePath']) }] : redirects;
}

/** Checks each target, and follows a chain of redirects to its end. */
export function resolveRedirects(table: RouteTable, origin: Origin, diagnostics: Diagnostic[]): ResolvedRedirect[] {
  const onward = ({ to }: Redirect): Redirect | undefined =>
    table.redirects.get(routeKey(cleanRoute(decode(to.replace(/[?#].*/, '')))));
  return [...table.redirects.values()].flatMap((redirect) => {
    const chain = new Set([redirect]);
    let last = redirect;
    for (let next = onward(last); next; next = onward(last)) {
      if (chain.has(next)) {
        diagnostics.push(
          error(
            'redirect-loop',
            redirect.source,
            `The redirect from ${redirect.route} never ends.`,
            'Point it at a page.',
          ),
        );
        return [];
      }
      chain.add(next);
      last = next;
    }
    const { url } = checkReference({ kind: 'link', url: last.to, ...last.source }, origin, diagnostics);
    return url === undefined ? [] : [{ ...redirect, url }];
  });
}
