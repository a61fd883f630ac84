import { lazy } from '../../../shared/memo.ts';
import type { Target } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import type { Diagnostic, Location } from '../../diagnostics.ts';
import type { Reference } from '../../markdown/document.ts';
import { joinRoute, routeKey, withFragment } from '../../urls.ts';
import { embeddingGuides } from './embedding-guides.ts';
import { isSpecLink, noteSpecLink, placesOf, reportOf } from './report.ts';
import { type Origin, resolveReference, type Typed } from './resolve.ts';

/** `known` holds what the link check has already resolved for this page. */
export function createLinker(origin: Origin, known?: Map<Typed, Target>): Linker {
  const { urls, locale } = origin.edition;
  const files = origin.site.tables.get(locale)?.files;
  return {
    resolve: (reference) => known?.get(reference) ?? resolveReference(reference, origin).target,
    from: (route) => createLinker({ ...origin, page: origin.site.tables.get(locale)?.pages.get(routeKey(route)) }),
    embeddingGuides: lazy(() => embeddingGuides(origin)),
    url(typed, fragment) {
      const route = typed.startsWith('/') ? typed : joinRoute(typed);
      return files?.has(route) ? withFragment(urls.file(urls.localFile(route)), fragment) : urls.page(route, fragment);
    },
  };
}

/** For a Markdown twin, which is read away from the site: URLs have the site's origin, if it has one. */
export function absoluteLinker(linker: Linker, origin: Origin): Linker {
  const absolute = (url: string): string => (/^\/(?!\/)/.test(url) && origin.edition.urls.absolute(url)) || url;
  return {
    ...linker,
    resolve(reference) {
      const target = linker.resolve(reference);
      return target.url === undefined ? target : { ...target, url: absolute(target.url) };
    },
    from: (route) => absoluteLinker(linker.from(route), origin),
    url: (route, fragment) => absolute(linker.url(route, fragment)),
  };
}

/** Resolves a link, and reports it if it is broken. This is the link check. */
export function checkReference(reference: Reference, origin: Origin, diagnostics: Diagnostic[]): Target {
  const { target, fault } = resolveReference(reference, origin);
  const { site, edition } = origin;
  const place = (): Location => (isSpecLink(reference) && placesOf(reference, edition)[0]) || reference;
  if (target.url && (target.kind === 'external' || /^pathname:/i.test(reference.url)))
    site.unchecked.set(target.url, place);
  if (isSpecLink(reference) && target.kind !== 'external') noteSpecLink(reference, fault, origin);
  else if (fault) diagnostics.push(reportOf(fault, reference, site));
  return target;
}
