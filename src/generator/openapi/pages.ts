import { stringifyJson } from '../../shared/openapi.ts';
import type { ReferenceView, SectionView } from '../../theme/model.ts';
import type { Content, Download } from '../content.ts';
import { forwardsOf, routeOf } from './addresses.ts';
import type { Item, TagItem } from './contents.ts';
import { type Draft, settle, urlOf } from './draft/later.ts';
import { childTags, entryOf, navOf } from './draft/nav.ts';
import { downloadsOf } from './draft/operation.ts';
import { downloadRoute, introductionOf, overviewOf } from './draft/overview.ts';
import { optionalPassage } from './draft/passage.ts';
import { operationSection, schemaSection, tagArticle, tagSection } from './draft/sections.ts';
import { settingOf } from './draft/setting.ts';
import { anchorsOf, survey } from './draft/survey.ts';
import { searchSections } from './search.ts';
import type { ApiSpec } from './spec.ts';
import { sectionsMarkdown } from './twin/sections.ts';

export type ReferencePage = Content<ReferenceView> & {
  route: string;
  title: string;
  description?: string;
  /** Fragments that this page sends on to another. The link check accepts them. */
  forwards?: string[];
};

interface PageParts {
  title: string;
  description?: string;
  /** From a top tag down to the page's own item. Empty for the overview. */
  trail: Item[];
  sections: Draft<SectionView>[];
  anchors?: string[];
  downloads?: Download[];
}

/** The first sentences of a description, as plain text for a page's head. */
function openingOf(spec: ApiSpec, text: string | undefined): string | undefined {
  const paragraph = text?.split(/\n\s*\n/).find((block) => !/^\s*(#|<|$)/.test(block));
  const plain = /[`*_[<&\\]/.test(paragraph ?? '') ? optionalPassage(spec, paragraph)?.plain() : paragraph;
  const line = (plain ?? '').replace(/\s+/g, ' ').trim();
  return line.length > 200 ? line.replace(/^(.{199}).{2,}/u, '$1…') : line || undefined;
}

function pageOf(
  spec: ApiSpec,
  { title, description, trail, sections, anchors = [], downloads = [] }: PageParts,
): ReferencePage {
  const route = routeOf(spec, trail.at(-1)?.page);
  const { layout } = spec.contents();
  const found = survey(sections);
  const above = () => [
    { label: spec.title, url: urlOf({ route: routeOf(spec) }) },
    ...trail.slice(0, -1).map((tag) => entryOf(spec, tag as TagItem)),
  ];
  return {
    route,
    title,
    description,
    get anchors() {
      return [...anchors, ...anchorsOf(found)];
    },
    references: found.references,
    downloads,
    search: () => searchSections(spec, sections),
    view(linker) {
      const draft = {
        kind: 'reference' as const,
        layout,
        trail: trail.length > 0 ? above() : [],
        nav: navOf(spec, trail),
        sections,
      };
      return settle<ReferenceView>(draft, settingOf(spec, linker, route));
    },
    markdown: (linker) => sectionsMarkdown(sections, settingOf(spec, linker)),
  };
}

function overviewParts(spec: ApiSpec): PageParts & { anchors: string[]; downloads: Download[] } {
  const { summary, description, title } = spec.document.info;
  return {
    title: spec.title,
    description: summary ?? openingOf(spec, description) ?? title,
    trail: [],
    sections: [],
    anchors: introductionOf(spec)?.anchors ?? [],
    downloads: [
      {
        path: downloadRoute(spec).slice(1),
        content: () => `${stringifyJson(spec.original, spec.contents().isSmall ? 2 : 0)}\n`,
      },
    ],
  };
}

/** An operation or a schema with several tags is shown under the first, and listed under the others. */
function singlePage(spec: ApiSpec): ReferencePage {
  const { tags, operations } = spec.contents();
  const parts = overviewParts(spec);
  const sections = tags.flatMap((tag) => [
    tagSection(spec, tag),
    ...tag.operations.filter((item) => item.tags[0] === tag).map(operationSection(spec)),
    ...tag.schemas.filter((item) => item.tags[0] === tag).map((item) => schemaSection(spec, item)),
  ]);
  return pageOf(spec, {
    ...parts,
    sections: [overviewOf(spec), ...sections],
    anchors: [...parts.anchors, ...tags.flatMap((tag) => tagArticle(spec)(tag)?.anchors ?? [])],
    downloads: [...parts.downloads, ...operations.flatMap(({ entry }) => downloadsOf(spec, entry))],
  });
}

function forwardingOverview(spec: ApiSpec): ReferencePage {
  const parts = overviewParts(spec);
  const map = routeOf(spec, 'fragments.json');
  const overview = {
    ...overviewOf(spec),
    contents: childTags(spec, undefined).map((tag) => entryOf(spec, tag)),
    forwarding: {
      map: { label: '', url: urlOf({ route: map }) },
      pattern: { label: '', url: urlOf({ route: routeOf(spec, '__page__') }) },
    },
  };
  const download = { path: map.slice(1), content: () => JSON.stringify([...forwardsOf(spec)]) };
  const page = pageOf(spec, { ...parts, sections: [overview], downloads: [...parts.downloads, download] });
  const headings = spec.contents().tags.flatMap((tag) => tagArticle(spec)(tag)?.headings.map(({ id }) => id) ?? []);
  return Object.assign(page, { forwards: [...forwardsOf(spec).keys(), ...headings] });
}

function trailTo(tag: TagItem | undefined): TagItem[] {
  return tag ? [...trailTo(tag.parent), tag] : [];
}

/** The pages of a spec that has a route, the overview first. */
export function referencePages(spec: ApiSpec): ReferencePage[] {
  const { layout, tags, operations, schemas } = spec.contents();
  if (layout === 'single') return [singlePage(spec)];
  const parts: PageParts[] = [
    ...tags.map((tag) => ({
      title: tag.label,
      description: openingOf(spec, tag.tag?.description) ?? `${spec.title}: ${tag.label}`,
      trail: trailTo(tag),
      sections: [tagSection(spec, tag)],
      anchors: tagArticle(spec)(tag)?.anchors,
    })),
    ...operations.map((item) => ({
      title: item.title,
      description:
        openingOf(spec, item.entry.operation.description) ?? `${item.entry.method.toUpperCase()} ${item.entry.path}`,
      trail: [...trailTo(item.tags[0]), item],
      sections: [operationSection(spec)(item)],
      downloads: downloadsOf(spec, item.entry),
    })),
    ...Array.from(schemas.values(), (item) => ({
      title: item.definition.name,
      description: openingOf(spec, item.definition.schema.description) ?? `${spec.title}: ${item.definition.name}`,
      trail: [...trailTo(item.tags[0]), item],
      sections: [schemaSection(spec, item)],
    })),
  ];
  return [forwardingOverview(spec), ...parts.map((each) => pageOf(spec, each))];
}
