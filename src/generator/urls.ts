import { posix } from 'node:path';
import type { Config } from './config/schema.ts';

/**
 * Every URL rule. A route is an unencoded path from a locale's root, such as `/docs/1.0/box sets`; a final slash is
 * kept in links but names the same page.
 */
export interface Urls {
  /** A page's URL. */
  page(route: string, fragment?: string): string;
  /** Where a page is written. */
  pageFile(route: string): string;
  /** Where a page's Markdown twin is written. */
  twinFile(route: string): string;
  /** Where a file of this locale, such as `/llms.txt`, is written. */
  localFile(path: string): string;
  /** The URL of an output file. */
  file(path: string): string;
  /** A URL with the site's origin, if the config gives one. */
  absolute(url: string): string | undefined;
}

export function encodePath(path: string): string {
  return encodeURI(path.toWellFormed()).replace(/[?#]/g, encodeURIComponent);
}

export function withFragment(url: string, fragment?: string): string {
  return fragment ? `${url}#${encodeURI(fragment.toWellFormed()).replaceAll('#', '%23')}` : url;
}

/** Undoes percent-encoding. Text that is not valid encoding, such as `100%`, is taken as it stands. */
export function decode(text: string): string {
  if (!text.includes('%')) return text.normalize();
  try {
    return decodeURIComponent(text).normalize();
  } catch {
    return text.normalize();
  }
}

export function joinRoute(...parts: string[]): string {
  return posix.join('/', ...parts).normalize();
}

/** The spelling under which a route is looked up. */
export function routeKey(route: string): string {
  return route.length > 1 && route.endsWith('/') ? route.slice(0, -1) : route;
}

/** The route that a host would serve for `/x.html` or `/x/index.html`. */
export function cleanRoute(path: string): string {
  return path.replace(/(?<=\/)index\.html$|\.html$/, '');
}

/** Whether a redirect's path has a `*` for the rest of a path, or a `:name` for one step of it. */
export function isRoutePattern(route: string): boolean {
  return /\*|\/:[a-z]/i.test(route);
}

/** Matches the paths of a pattern, and names its parts. `/a/*` also matches `/a`. */
export function matcherOf(pattern: string): RegExp {
  const source = pattern
    .replace(/[.+?^${}()|[\]\\]/g, '\\$&')
    .replace(/(?<=\/):([a-z]\w*)/gi, '(?<$1>[^/]+)')
    .replace(/\/\*$|\*$/, (end) => (end === '*' ? '(?<splat>.*)' : '(?:/(?<splat>.*))?'));
  return new RegExp(`^${source}/?$`);
}

/** The rest of a route that is `parent` or lies below it. `parent` is a `routeKey`. */
export function routeBelow(parent: string, route: string): string | undefined {
  if (parent === '/') return route;
  return route === parent || route.startsWith(`${parent}/`) ? route.slice(parent.length) : undefined;
}

/** Where one version of a set of guides is served. */
export interface VersionPlace {
  /** The route of the set, such as `/docs`. */
  root: string;
  /** The route of this version's guides: `/docs/1.0`, or as a rule `/docs` for the latest. */
  base: string;
  /** What tells its routes from other versions', such as `1.0` or `next`. The latest has one too. */
  segment: string;
}

/** The route of a slug in a version. */
export function guideRoute({ base }: VersionPlace, slug: string): string {
  return joinRoute(base, slug);
}

/** A plain route with a version's segment: after the set's route if it starts with that, and else at the front. */
export function routeInVersion({ root, segment }: VersionPlace, route: string): string {
  const rest = routeBelow(root, joinRoute(route));
  return rest === undefined ? joinRoute(segment, route) : joinRoute(root, segment, rest);
}

/** A twin is its route with `.md` added. The root has no name, so it borrows that of a page that seldom exists. */
const rootTwins: Record<string, string> = { '/': '/index', '/index': '/index.html' };

export type UrlSettings = Pick<Config, 'url' | 'baseUrl' | 'locales' | 'trailingSlash'>;

export function createUrls(config: UrlSettings, locale: string): Urls {
  const base = encodePath(decode(config.baseUrl));
  const prefix = locale === config.locales[0] ? '' : `${locale}/`;
  const file = (path: string): string => base + encodePath(path);
  const localFile = (path: string): string => prefix + path.replace(/^\//, '');
  const slashed = (route: string): string => {
    if (config.trailingSlash === undefined || route === '/') return route;
    return config.trailingSlash ? `${routeKey(route)}/` : routeKey(route);
  };
  // Each page's sidebar asks for the same routes again.
  const pages = new Map<string, string>();
  return {
    page(route, fragment) {
      if (!pages.has(route)) pages.set(route, file(localFile(slashed(route))));
      return withFragment(pages.get(route) ?? '', fragment);
    },
    pageFile(route) {
      if (route === '/') return localFile('index.html');
      return localFile(routeKey(route) + (config.trailingSlash === false ? '.html' : '/index.html'));
    },
    twinFile: (route) => localFile(`${rootTwins[routeKey(route)] ?? routeKey(route)}.md`),
    localFile,
    file,
    absolute: (url) => (config.url === undefined ? undefined : config.url + url),
  };
}
