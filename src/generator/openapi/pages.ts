import { stringifyJson } from '../../shared/openapi.ts';
import type { Builtin, ReferenceView, SectionView } from '../../theme/model.ts';
import type { Content, Download } from '../content.ts';
import { forwardsOf, routeOf } from './addresses.ts';
import { pageModel } from './model/page.ts';
import { anchorsIn, downloadsIn, linksIn } from './model/parts.ts';
import { withPluginIds } from './model/plugin-ids.ts';
import { tagSection } from './model/sections.ts';
import { searchSections } from './search.ts';
import { type ApiSpec, cached } from './spec.ts';
import { stringsKey, wordingOf } from './twin/context.ts';
import { sectionsMarkdown } from './twin/sections.ts';
import { linkContext, pageContext } from './view/context.ts';
import { navOf } from './view/nav.ts';
import { viewOf } from './view/resolve.ts';

export interface ReferencePage extends Content<ReferenceView> {
  route: string;
  title: string;
  /** Set for a list that Gatefold made, such as "Schemas", whose title is the theme's to translate. */
  builtin?: Builtin;
  description?: string;
}

function overviewDownloads(spec: ApiSpec): Download[] {
  const { layout, isSmall } = spec.contents();
  const file = (name: string, content: () => string): Download => ({ path: routeOf(spec, name).slice(1), content });
  const document = file('openapi.json', () => `${stringifyJson(spec.original, isSmall ? 2 : 0)}\n`);
  return [
    ...(spec.settings.hideDownloadButton ? [] : [document]),
    ...(layout === 'single' ? [] : [file('fragments.json', () => JSON.stringify([...forwardsOf(spec)]))]),
  ];
}

/** The fragments of `single`, which the overview of `pages` sends on to another page. The link check accepts them. */
function forwardedAnchors(spec: ApiSpec): string[] {
  const { layout, tags } = spec.contents();
  if (layout === 'single') return [];
  return [...forwardsOf(spec).keys(), ...tags.flatMap((tag) => tagSection(spec, tag).article?.text.headingIds ?? [])];
}

/** One of `listPages`, for a spec that has a route. */
export const referencePage = cached((spec, page: string): ReferencePage => {
  const { title, description, sections: plain } = pageModel(spec, page);
  const sections = withPluginIds(spec, page, plain);
  const { layout, items } = spec.contents();
  const [route, item] = [routeOf(spec, page), items.get(page)];
  return {
    route,
    title,
    builtin: item?.type === 'tag' ? item.builtin : undefined,
    description,
    // Listing every field's id is slow, and most pages are never linked to by a fragment.
    get anchors() {
      return [...anchorsIn(spec, sections), ...(page ? [] : forwardedAnchors(spec))];
    },
    references: linksIn(spec, sections),
    downloads: [...(page ? [] : overviewDownloads(spec)), ...downloadsIn(sections)],
    search: () => searchSections(spec, sections),
    view(linker) {
      const context = pageContext(spec, linker, route);
      const views = viewOf<SectionView[]>(sections, context);
      return { kind: 'reference', layout, ...navOf(item, context), sections: views };
    },
    markdown: (linker, strings) =>
      sectionsMarkdown(sections, { ...linkContext(spec, linker, stringsKey(strings)), ...wordingOf(spec, strings) }),
  };
});
