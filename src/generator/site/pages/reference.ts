import type { VersionFiles } from '../../load/scan.ts';
import { joinRoute, routeBelow, routeKey } from '../../urls.ts';
import type { Edition } from '../editions.ts';
import type { PagePlan } from './plan.ts';

/** The references of `version`, inside `edition`. */
export function planReferences(edition: Edition, version: VersionFiles): PagePlan[] {
  const { sources } = edition;
  return sources.referencesOf(version, edition.locale).flatMap(({ id, settings, files, key, pages }) => {
    const root = routeKey(joinRoute(settings.route ?? ''));
    const lastModified = files.map(sources.history).filter(Boolean).sort().at(-1);
    return pages.map((page): PagePlan => {
      return {
        edition,
        route: joinRoute(page.route),
        identity: `reference:${id}:${routeBelow(root, routeKey(joinRoute(page.route)))}`,
        specsFrom: version,
        source: { file: settings.file },
        kind: 'reference',
        title: page.title,
        description: page.description,
        footer: settings.footer,
        sitemap: settings.sitemap,
        lastModified,
        get anchors() {
          return page.anchors;
        },
        references: page.references,
        downloads: page.downloads,
        key: () => key,
        view: page.view,
        viewJob: page.viewJob,
        home: page.home,
        markdown: page.markdown,
        search: () => [page.search()],
      };
    });
  });
}
