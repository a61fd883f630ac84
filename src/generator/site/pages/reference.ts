import { joinRoute } from '../../urls.ts';
import type { Edition } from '../editions.ts';
import type { PagePlan } from './plan.ts';

/** References are not versioned: they show today's specs, inside the latest edition. */
export function planReferences(edition: Edition): PagePlan[] {
  const { sources } = edition;
  return sources.referencesOf(edition.locale).flatMap(({ settings, files, key, pages }) => {
    const lastModified = files.map(sources.history).filter(Boolean).sort().at(-1);
    return pages.map((page): PagePlan => {
      return {
        edition,
        route: joinRoute(page.route),
        identity: `reference:${page.route}`,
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
        markdown: page.markdown,
        search: () => [page.search()],
      };
    });
  });
}
