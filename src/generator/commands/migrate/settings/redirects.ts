import { posix } from 'node:path';
import { cleanRoute, decode, routeKey } from '../../../urls.ts';
import { type Move, note } from '../move.ts';
import { pluginsNamed } from '../old/site.ts';
import { asList, asOptions, asTexts } from '../old/values.ts';
import type { Spec } from '../specs/listed.ts';
import { isSearch } from './plugins.ts';

export interface Redirect {
  from: string;
  to: string;
}

/** Those of plugin-client-redirects, some of which it makes from each page's route. */
function clientRedirects(move: Move, routes: string[]): Redirect[] {
  return pluginsNamed(move.old, 'client-redirects').flatMap(({ redirects, fromExtensions, createRedirects }) => {
    const created = (to: string): string[] => {
      try {
        return typeof createRedirects === 'function' ? asTexts(createRedirects(to)) : [];
      } catch (cause) {
        note(
          move,
          undefined,
          `"createRedirects" failed: ${(cause as Error)?.message}`,
          'Add its redirects to "redirects".',
        );
        return [];
      }
    };
    const withExtensions = (to: string): string[] =>
      to === '/' ? [] : asTexts(fromExtensions).map((extension) => `${routeKey(to)}.${extension}`);
    return [
      ...asList(redirects)
        .map(asOptions)
        .flatMap(({ from, to }) => asTexts(from).map((path) => ({ from: path, to: `${to}` }))),
      ...routes.flatMap((to) => [...withExtensions(to), ...created(to)].map((from) => ({ from, to: encodeURI(to) }))),
    ];
  });
}

/** The addresses that a spec's plugin had beside the reference's own. */
function specRedirects({ id, settings, isOfPage, generated }: Spec, routes: string[]): Redirect[] {
  const { route, hideDownloadButton } = settings;
  if (typeof route !== 'string' || isOfPage) return [];
  if (!generated)
    return hideDownloadButton ? [] : [{ from: `/redocusaurus/${id}.yaml`, to: posix.join(route, 'openapi.json') }];
  const { set } = generated;
  const pagesBelow = (top: string): string[] => routes.filter((page) => page.startsWith(posix.join(top, '/')));
  // Each version had its own generated pages. One that now has no reference leads to that at the plain route.
  return set.versions.flatMap((version, index) => {
    const inVersion = (plain: string): string => posix.join(version.route, plain.slice(set.route.length));
    const hasOwn = (index === 0 || generated.versions.has(version)) && pagesBelow(inVersion(route)).length > 0;
    const served = hasOwn && generated.versions.size > 0 ? inVersion(route) : route;
    return pagesBelow(served).map((page) => ({
      from: posix.join(inVersion(generated.route), page.slice(served.length)),
      to: encodeURI(page),
    }));
  });
}

/** Every redirect of the new site, whose pages are at `routes`. As in Docusaurus, a page wins over a redirect. */
export function listRedirects(move: Move, specs: Spec[], routes: string[]): Redirect[] {
  const { plugins, themeConfig } = move.old;
  const hasSearchPage = themeConfig.algolia || plugins.some(({ name }) => isSearch(name));
  const search = hasSearchPage ? [{ from: '/search', to: '/' }] : [];
  // Docusaurus builds the blog's first page even with no posts.
  const blogs = pluginsNamed(move.old, 'content-blog').map(({ routeBasePath = 'blog' }) => ({
    from: posix.join('/', `${routeBasePath}`),
    to: '/',
  }));
  const moved = specs.flatMap((spec) => specRedirects(spec, routes));
  const taken = new Set(routes.map((route) => routeKey(route).toLowerCase()));
  const isFree = ({ from, to }: Redirect): boolean => {
    const key = routeKey(decode(from)).toLowerCase();
    // With `trailingSlash: false`, a page is that very file.
    const isPage = move.old.config.trailingSlash === false && taken.has(cleanRoute(key));
    return !isPage && from !== to && !taken.has(key) && Boolean(taken.add(key));
  };
  return [
    ...search,
    ...moved,
    ...clientRedirects(move, [...routes, ...search.map(({ from }) => from)]),
    ...blogs,
  ].filter(isFree);
}
