import type { Diagnostic } from '../diagnostics.ts';
import { guideRoute } from '../urls.ts';
import type { Edition } from './editions.ts';
import { collectGuides, type Guide } from './guides.ts';
import { planCards } from './pages/category.ts';
import { neighbourOf, planGuide } from './pages/guide.ts';
import type { PagePlan } from './pages/plan.ts';
import { planTags, routeTags } from './pages/tags.ts';
import { firstRoute, placePages, type Sidebar } from './sidebars/places.ts';
import { createFinder, type FindGuide, resolveSidebars } from './sidebars/resolve.ts';
import { isLarge, sidebarItems } from './sidebars/view.ts';

/** An edition with its guides, its sidebars and the pages that come of them. */
export interface EditionPlan {
  edition: Edition;
  guides: Guide[];
  find: FindGuide;
  sidebars: Sidebar[];
  pages: PagePlan[];
  /** The page that a reader starts at. */
  start?: string;
}

/** Where all of a large sidebar is listed. */
export function indexRoute({ version }: Edition, sidebar: Sidebar): string {
  return guideRoute(version, `all-pages/${sidebar.name.replace(/[^\p{L}\p{N}_-]/gu, '-')}`);
}

function planSidebarPages(edition: Edition, sidebar: Sidebar): PagePlan[] {
  const pages = [...sidebar.places].flatMap(([route, place]): PagePlan[] => {
    const node = place.trail.at(-1);
    if (!node?.generated) return [];
    const { title, keywords, image } = node.generated;
    const identity = `category:${route.slice(guideRoute(edition.version, '/').length)}`;
    return [
      {
        ...planCards(
          edition,
          { route, identity, source: node.at, title, description: node.description },
          node.items ?? [],
        ),
        keywords,
        image: image ? { kind: 'image', url: image, ...node.at } : undefined,
        place,
        previous: neighbourOf(place.previous),
        next: neighbourOf(place.next),
      },
    ];
  });
  if (!isLarge(sidebar)) return pages;
  const index: PagePlan = {
    edition,
    route: indexRoute(edition, sidebar),
    identity: `index:${sidebar.name}`,
    source: sidebar.all[0]?.at ?? { file: 'sidebars.json' },
    kind: 'index',
    title: '',
    noindex: true,
    anchors: [],
    references: [],
    key: (linker) => sidebarItems(sidebar.nodes, [], linker),
    view: (linker) => ({ kind: 'index', items: sidebarItems(sidebar.nodes, [], linker) }),
  };
  return [...pages, index];
}

export function dateFormatter(locale: string): (date: string) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (date) => {
    format ??= new Intl.DateTimeFormat([locale, 'en'], { dateStyle: 'long', timeZone: 'UTC' });
    return format.format(new Date(date));
  };
}

export function planEdition(edition: Edition, diagnostics: Diagnostic[]): EditionPlan {
  const guides = collectGuides(edition, diagnostics);
  const published = guides.filter((guide) => !guide.omitted);
  const find = createFinder(guides, diagnostics);
  const sidebars = [...resolveSidebars(edition, guides, find, diagnostics)].map(([name, nodes]) =>
    placePages(name, nodes),
  );
  const tagRoutes = routeTags(published, edition, diagnostics);
  const listed = published.filter((guide) => !guide.frontMatter.unlisted);
  const embeds = listed.flatMap((guide) => guide.shown.outline.embeds);
  const context = {
    edition,
    sidebars,
    find,
    tagRoutes,
    published: embeds,
    formatDate: dateFormatter(edition.locale),
    diagnostics,
    isPlain: true,
  };
  const pages = [
    ...published.map((guide) => planGuide(guide, context)),
    ...sidebars.flatMap((sidebar) => planSidebarPages(edition, sidebar)),
    ...planTags(published, tagRoutes, edition),
  ];
  const start =
    listed.find((guide) => guide.slug === '/')?.route ??
    firstRoute(sidebars.flatMap((sidebar) => sidebar.nodes)) ??
    listed[0]?.route;
  return { edition, guides, find, sidebars, pages, start };
}
