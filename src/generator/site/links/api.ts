import type { VersionFiles } from '../../load/scan.ts';
import { findApiTarget } from '../../openapi/index.ts';
import { decode, routeKey } from '../../urls.ts';
import { referenceOwners } from '../version-routes.ts';
import { broken, type Origin, type Resolution, type Typed } from './resolve.ts';

/** Whether a link is frozen and the reference that it leads into is not frozen with it, and so may have moved on. */
export function isBorrowed(owner: VersionFiles, { file }: Typed, { edition: { version } }: Origin): boolean {
  return version.name !== undefined && owner !== version && file.startsWith(version.prefix);
}

/** A change to today's API is no fault of an old version, so it does not fail the build. */
export function outdatedLink(url: string): Resolution {
  const message = `The link "${url}" leads to something that the reference no longer has, so it is shown as text.`;
  const remedy = (): string => 'This version has no reference of its own. Correct the link, or remove it.';
  return { target: { kind: 'page' }, fault: { code: 'outdated-link', severity: 'warning', message, remedy } };
}

function toReferenceOf(owner: VersionFiles, url: string, { edition: { sources, locale }, site }: Origin): Resolution {
  const specSet = sources.specsOf(owner, locale);
  const found = sources.cached(`${specSet.key} ${url}`, () =>
    findApiTarget(specSet.specs, decode(url.slice('api:'.length))),
  );
  if ('problem' in found)
    return broken('broken-link', `The link "${url}" leads nowhere. ${found.problem}`, () => found.remedy);
  const page = site.tables.get(locale)?.pages.get(routeKey(found.route));
  // The fragment comes from the model, so the page's anchors, which are costly to list, need no look.
  if (page) return { target: { kind: 'page', url: page.edition.urls.page(page.route, found.fragment) } };
  return broken('broken-link', `The link "${url}" leads to no page.`, () => 'Give the spec a "route".');
}

/** A link such as `api:main/getArtist`. */
export function toApi(reference: Typed, origin: Origin): Resolution {
  const owners = referenceOwners(origin.edition, origin.page);
  let found: Resolution | undefined;
  for (const owner of owners) {
    if (found?.target.url === undefined) found = toReferenceOf(owner, reference.url, origin);
  }
  const isOutdated = found?.target.url === undefined && owners.every((owner) => isBorrowed(owner, reference, origin));
  return !found || isOutdated ? outdatedLink(reference.url) : found;
}
