import { lazy } from '../../../shared/memo.ts';
import type { Target } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import type { Diagnostic, Location } from '../../diagnostics.ts';
import { routeLinker } from '../../linker.ts';
import type { Reference } from '../../markdown/document.ts';
import { routeKey } from '../../urls.ts';
import { embeddingGuides } from './embedding-guides.ts';
import { isSpecLink, noteSpecLink, placesOf, reportOf } from './report.ts';
import { type Origin, resolveReference, type Typed } from './resolve.ts';

/** `known` holds what the link check has already resolved for this page. */
export function createLinker(origin: Origin, known?: Map<Typed, Target>): Linker {
  const { urls, locale } = origin.edition;
  return {
    resolve: (reference) => known?.get(reference) ?? resolveReference(reference, origin).target,
    from: (route) => createLinker({ ...origin, page: origin.site.tables.get(locale)?.pages.get(routeKey(route)) }),
    embeddingGuides: lazy(() => embeddingGuides(origin)),
    url: routeLinker(urls, origin.site.tables.get(locale)?.files),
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
