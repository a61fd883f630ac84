import type { Diagnostic } from '../diagnostics.ts';
import { fingerprint, fingerprintOf } from '../hash.ts';
import { fileOf, type OutputFile } from '../output-file.ts';
import type { LoadedTheme } from '../render/theme.ts';
import type { LocalSite, Site } from '../site/assemble.ts';
import type { ResolvedRedirect } from '../site/redirects.ts';
import { cleanRoute, isRoutePattern, matcherOf, routeKey, type Urls } from '../urls.ts';
import { type Rule, rulesFile } from './redirect-rules.ts';

const requestOf = (route: string, urls: Urls): string => urls.file(urls.localFile(routeKey(route)));

/**
 * The script with which the not-found page follows patterns, on hosts that read no `_redirects`. It keeps the query
 * and the fragment, and never leaves for another host that a request's own path spells out.
 */
export function patternScript({ locales }: Site): OutputFile | undefined {
  // A locale's own pattern is tried before the default locale's `/*`.
  const patterns = locales
    .toReversed()
    .flatMap(({ edition: { urls }, redirects }) =>
      redirects
        .filter(({ route }) => isRoutePattern(route))
        .map(({ route, url }) => [matcherOf(requestOf(route, urls)).source, url]),
    );
  if (patterns.length === 0) return undefined;
  const code = `for (const [from, to] of ${JSON.stringify(patterns)}) {
  const match = new RegExp(from).exec(location.pathname);
  if (!match) continue;
  const filled = to.replace(/(?<=\\/):([a-z]\\w*)/gi, (typed, name) => match.groups?.[name] ?? '');
  const url = new URL(filled.replace(/^\\/+/, '/'), location);
  url.search ||= location.search;
  url.hash ||= location.hash;
  if (url.origin + url.pathname !== location.origin + location.pathname) location.replace(url);
  break;
}
`;
  return fileOf(`assets/theme/redirects-${fingerprint(code).slice(0, 10)}.js`, code);
}

/**
 * Where a redirect's page is written, if it needs one. Hosts differ in whether `/a` tries `a.html` or `a/index.html`
 * first, so neither may be a redirect while the other is a real page. `real` has those paths, in lower case.
 */
function pagePath({ route, url }: ResolvedRedirect, urls: Urls, real: Set<string>): string | undefined {
  const page = routeKey(cleanRoute(route));
  const forms = (page === '/' ? ['index.html'] : [`${page}.html`, `${page}/index.html`]).map(urls.localFile);
  const taken = forms.find((path) => real.has(path.toLowerCase()));
  // Two files on one path are reported as a clash.
  if (!route.endsWith('.html')) return taken ?? urls.pageFile(route);
  const own = urls.localFile(route);
  if (taken === undefined) return own;
  if (taken !== own) return `${own}/index.html`;
  // The page that it leads to is that very file.
  return routeKey(url) === routeKey(urls.page(page)) ? undefined : own;
}

/** A page for each redirect, and the rules of all. `others` are the rest of the site's files. */
export function redirectFiles(
  site: Site,
  theme: LoadedTheme,
  others: OutputFile[],
  diagnostics: Diagnostic[],
): OutputFile[] {
  const { urls: rootUrls, sources } = (site.locales[0] as LocalSite).edition;
  const real = new Set(others.map(({ path }) => path.toLowerCase()));
  const pages: OutputFile[] = [];
  const rules: Rule[] = [];
  for (const { edition, view, redirects } of site.locales) {
    const viewKey = fingerprintOf(view);
    for (const redirect of redirects) {
      const { route, url, source } = redirect;
      const rule = { from: requestOf(route, edition.urls), to: url, status: route === '/' ? 302 : 301 };
      if (isRoutePattern(route)) {
        const matcher = matcherOf(rule.from);
        const covers = ({ path }: OutputFile): boolean =>
          [path, cleanRoute(path)].some((form) => matcher.test(rootUrls.file(form)));
        rules.push({ ...rule, pattern: others.some(covers) ? 'over files' : 'free' });
        continue;
      }
      const path = pagePath(redirect, edition.urls, real);
      if (path === undefined || (redirect.temporary && real.has(path.toLowerCase()))) continue;
      const key = fingerprintOf(theme.key, viewKey, url);
      pages.push({ path, key, content: () => theme.renderRedirect(url, view), source });
      if (!redirect.temporary) rules.push(rule);
    }
  }
  const own = site.assets.find(({ path }) => path === '_redirects');
  return [...pages, ...rulesFile(rules, own, sources, diagnostics)];
}
