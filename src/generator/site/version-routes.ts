import type { VersionFiles } from '../load/scan.ts';
import { hasFrozenReferences } from '../load/version-specs.ts';
import { isDefault } from '../load/versions.ts';
import { guideRoute, joinRoute, routeBelow, routeInVersion } from '../urls.ts';
import { type Edition, latestOf } from './editions.ts';
import type { PagePlan } from './pages/plan.ts';

/** The version whose references a version of the default set shows. One that froze none uses the newest that there is. */
export function referenceOwner({ version, sources }: Pick<Edition, 'version' | 'sources'>): VersionFiles {
  const today = sources.versions[0] as VersionFiles;
  if (hasFrozenReferences(version)) return version;
  const latest = latestOf(sources, today.set);
  return today.isPublished || !hasFrozenReferences(latest) ? today : latest;
}

/** Where a link to a reference is sought. From outside the default set's versions, that is the released one first. */
export function referenceOwners(edition: Edition, page?: PagePlan): VersionFiles[] {
  const { version, sources } = edition;
  if (page?.specsFrom) return [page.specsFrom];
  if (isDefault(version) && !page?.unversioned) return [referenceOwner(edition)];
  const today = sources.versions[0] as VersionFiles;
  return [latestOf(sources, today.set), today].map((one) => referenceOwner({ version: one, sources }));
}

/** The folder of the files that a version's embeds offer. Only the latest has the plain URLs. */
export function downloadFolder(version: VersionFiles, lasting = !version.isLatest): string {
  return joinRoute(isDefault(version) ? '' : version.set.id, lasting ? version.segment : '');
}

/** A link to a guide, a reference or a download stays in its own version. These are the routes that it may have there. */
export function ownRoutes(route: string, edition: Edition, page?: PagePlan): string[] {
  const { version } = edition;
  const slug = version.base === version.root ? undefined : routeBelow(version.root, route);
  const references = referenceOwners(edition, page).flatMap(({ referenceRoutes }) =>
    referenceRoutes.flatMap(([typed, served]) => {
      const rest = routeBelow(typed, route);
      return rest === undefined ? [] : joinRoute(served, rest);
    }),
  );
  const download = /\.\w+$/.test(route) ? [joinRoute(downloadFolder(version), route)] : [];
  return [...(slug === undefined ? [] : [guideRoute(version, slug)]), ...references, ...download];
}

/**
 * Gives the latest snapshot's pages and downloads the addresses that they will have once a later one is made, so that a
 * link to this very version can be shared today.
 */
export function addLastingRoutes(pages: PagePlan[]): void {
  for (const page of pages) {
    const { version } = page.edition;
    if (!version.isLatest || version.name === undefined || page.unversioned) continue;
    const isReference = page.specsFrom !== undefined;
    if (isReference && page.specsFrom !== version) continue;
    if (isReference || version.base === version.root) page.lastingRoute = routeInVersion(version, page.route);
    addCopies(page, (path) => {
      if (isReference) return routeInVersion(version, path);
      return joinRoute(downloadFolder(version, true), routeBelow(downloadFolder(version), joinRoute(path)) ?? '');
    });
  }
}

/**
 * Under a format 1 snapshot, today's downloads had the plain URLs. Those that the snapshot has no file for keep them.
 */
export function keepPlainDownloads(pages: PagePlan[], latest: VersionFiles): void {
  if (latest.name === undefined || latest.frozen) return;
  const taken = new Set(pages.flatMap(({ downloads = [] }) => downloads.map(({ path }) => joinRoute(path))));
  for (const page of pages) {
    const { version } = page.edition;
    if (version.set !== latest.set || version.name !== undefined) continue;
    addCopies(page, (path) => {
      const plain = routeBelow(downloadFolder(version), joinRoute(path));
      return plain && !taken.has(plain) ? plain : undefined;
    });
  }
}

/** A file in `assets/` is named after its content, and so is the same in every version. */
export const isContentNamed = (path: string): boolean => /^\/?assets\//.test(path);

function addCopies(page: PagePlan, pathOf: (path: string) => string | undefined): void {
  const { downloads = [] } = page;
  const copies = downloads.flatMap((download) => {
    const path = isContentNamed(download.path) || download.isFeed ? undefined : pathOf(download.path);
    return path === undefined ? [] : { ...download, path };
  });
  if (copies.length > 0) page.downloads = [...downloads, ...copies];
}
