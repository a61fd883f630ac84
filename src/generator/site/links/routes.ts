import { posix } from 'node:path';
import { splitFieldLink } from '../../../shared/fragments.ts';
import { perObject } from '../../../shared/memo.ts';
import { suggest } from '../../nearest.ts';
import { cleanRoute, createUrls, decode, routeBelow, routeKey, withFragment } from '../../urls.ts';
import type { PagePlan } from '../pages/plan.ts';
import { ownRoutes, referenceOwners } from '../version-routes.ts';
import { isBorrowed, outdatedLink } from './api.ts';
import { broken, linkBaseHint, type Origin, type Parts, type Resolution, type Typed } from './resolve.ts';

const anchorsOf = perObject((page: PagePlan) => new Set(page.anchors));

const hasAnchor = (page: PagePlan, id: string): boolean => anchorsOf(page).has(id);

/** The page's script finds the field, or else the nearest thing above it. */
function isFieldLink(page: PagePlan, id: string): boolean {
  const [section, field] = splitFieldLink(id);
  return field !== '' && (section ? hasAnchor(page, section) : page.kind === 'reference');
}

/** A link to a known page. A fragment of the original language becomes its translation's. */
export function toPage(page: PagePlan, typed: string, { path, query, fragment }: Parts): Resolution {
  const aliases = page.headingAliases ?? {};
  const id = Object.hasOwn(aliases, fragment) ? (aliases[fragment] ?? '') : fragment;
  const url = withFragment((path === '' ? '' : page.edition.urls.page(page.route)) + query, id) || '#';
  const target = { kind: 'page', url } as const;
  // A heading that a translation lacks is for `i18n status` to report: the link is right.
  if (
    !id ||
    id === 'top' ||
    id.startsWith(':~:') ||
    hasAnchor(page, id) ||
    isFieldLink(page, id) ||
    page.guide?.original.outline.anchors.includes(id)
  )
    return { target };
  const message = `The link "${typed}" leads to no heading or anchor on ${page.route}.`;
  const remedy = (): string =>
    suggest(
      `#${id}`,
      page.anchors.map((anchor) => `#${anchor}`),
      'Correct the fragment, or remove it.',
    );
  return { target, fault: { code: 'broken-anchor', severity: 'warning', message, remedy } };
}

/** The routes that a path may mean, the likeliest first. */
function routeCandidates(path: string, { edition, page }: Origin): string[] {
  const { config } = edition.sources;
  if (!path.startsWith('/')) {
    // As a browser would resolve it against the page's URL, and then against the route as the guide defines it.
    const from = page?.route ?? '/';
    const published = config.trailingSlash === undefined ? from : routeKey(from) + (config.trailingSlash ? '/' : '');
    return [published, from].map((route) => posix.join(route.slice(0, route.lastIndexOf('/') + 1), path));
  }
  const base = decode(config.baseUrl);
  const routes = [
    posix.normalize(path),
    ...(base !== '/' && `${path}/`.startsWith(base) ? [path.slice(base.length - 1) || '/'] : []),
  ];
  return [...routes.flatMap((route) => ownRoutes(route, edition, page)), ...routes];
}

function lookUp(
  route: string,
  locale: string,
  typed: string,
  parts: Parts,
  { site, edition }: Origin,
): Resolution | undefined {
  const table = site.tables.get(locale);
  const page = table?.pages.get(routeKey(route)) ?? table?.pages.get(routeKey(cleanRoute(route)));
  if (page) return toPage(page, typed, parts);
  const urls = createUrls(edition.sources.config, locale);
  const finish = (kind: 'page' | 'asset', url: string): Resolution => ({
    target: { kind, url: withFragment(url + parts.query, parts.fragment) },
  });
  const redirect = table?.redirects.get(routeKey(cleanRoute(route)));
  if (redirect) return finish('page', urls.page(redirect.route));
  if (table?.files.has(route)) return finish('asset', urls.file(urls.localFile(route)));
  const atRoot = route === '/robots.txt' || (route === '/sitemap.xml' && edition.sources.config.url);
  const copied = [route, posix.join(route, 'index.html')].some((path) => {
    const asset = site.assets.add(`static${path}`);
    return asset && !asset.refusal;
  });
  return atRoot || copied ? finish('asset', urls.file(route.slice(1))) : undefined;
}

/** A link by route. It gives nothing for a missing path that looks like a file's. */
export function toRoute(reference: Typed, parts: Parts, origin: Origin): Resolution | undefined {
  const { site, edition, page } = origin;
  const { url } = reference;
  if (parts.path === '') return page ? toPage(page, url, parts) : { target: { kind: 'page', url } };
  const candidates = routeCandidates(parts.path, origin);
  for (const route of candidates) {
    const [, first = '', rest = '/'] = /^\/([^/]+)(\/.*)?$/.exec(route) ?? [];
    const found =
      lookUp(route, edition.locale, url, parts, origin) ??
      (site.tables.has(first) ? lookUp(rest, first, url, parts, origin) : undefined);
    if (found) return found;
  }
  const outdated = referenceOwners(edition, page).some(
    (owner) =>
      isBorrowed(owner, reference, origin) &&
      owner.referenceRoutes.some(([, served]) => candidates.some((route) => routeBelow(served, route) !== undefined)),
  );
  if (outdated) return outdatedLink(url);
  if (/\.(?!html$)[a-z]\w{1,4}$/i.test(parts.path)) return undefined;
  return broken('broken-link', `The link "${url}" leads to no page.`, () => {
    const routes = [...(site.tables.get(edition.locale)?.pages.keys() ?? [])];
    const wanted = routeKey(candidates[0] ?? '/');
    const moved = routes.find((route) => posix.basename(route) === posix.basename(wanted));
    const remedy = moved ? `Did you mean "${moved}"?` : suggest(wanted, routes, 'Correct the link, or add the page.');
    return remedy + linkBaseHint(reference);
  });
}
