import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { encodePath, routeKey } from '../urls.ts';
import type { PagePlan } from './pages/plan.ts';

export interface Redirect {
  route: string;
  /** A route or a URL, as typed. */
  to: string;
  /** It holds only while its version is the latest, so no host is told of it: a browser would remember a 301. */
  temporary?: boolean;
  source: Location;
}

/** One locale's addresses. Links, the link check, the sitemap and search all come from it. */
export interface RouteTable {
  /** By `routeKey`. */
  pages: Map<string, PagePlan>;
  redirects: Map<string, Redirect>;
  /** Generated files that a link may name, such as `/llms.txt`. */
  files: Set<string>;
}

export function createRouteTable(pages: PagePlan[], redirects: Redirect[], diagnostics: Diagnostic[]): RouteTable {
  const table: RouteTable = { pages: new Map(), redirects: new Map(), files: new Set(['/llms.txt', '/llms-full.txt']) };
  const add = <T extends PagePlan | Redirect>(entry: T, entries: Map<string, T>): void => {
    const key = routeKey(entry.route);
    const twin = table.pages.get(key) ?? table.redirects.get(key);
    if (!twin) entries.set(key, entry);
    else {
      const message = `This and ${twin.source.file} are both at ${key}.`;
      diagnostics.push(
        error('duplicate-route', entry.source, message, 'Rename one, or give it another "slug" or route.'),
      );
    }
  };
  for (const page of pages) add(page, table.pages);
  for (const redirect of redirects) add(redirect, table.redirects);
  for (const { aliases = [], route: to, source } of pages) {
    const free = aliases.filter((route) => !table.pages.has(route) && !table.redirects.has(route));
    for (const route of free) table.redirects.set(route, { route, to: encodePath(to), source });
  }
  for (const { lastingRoute: route, route: to, source } of pages) {
    if (route === undefined || table.pages.has(routeKey(route)) || table.redirects.has(routeKey(route))) continue;
    table.redirects.set(routeKey(route), { route, to: encodePath(to), source, temporary: true });
  }
  for (const { path } of pages.flatMap((page) => page.downloads ?? [])) table.files.add(`/${path.replace(/^\//, '')}`);
  return table;
}
