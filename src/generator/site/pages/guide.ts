import type { Notice } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import { type Diagnostic, error } from '../../diagnostics.ts';
import { labelFor } from '../../gate/audiences.ts';
import { type GuideParts, guideView } from '../../load/guide-view.ts';
import type { Embed } from '../../markdown/document.ts';
import { fillTwin } from '../../markdown/fill-twin.ts';
import { suggest } from '../../nearest.ts';
import { checkSample } from '../../openapi/check-sample.ts';
import { createUrls, encodePath } from '../../urls.ts';
import type { Edition } from '../editions.ts';
import { type Guide, keyLocation } from '../guides.ts';
import { findPlace, type Place, type Sidebar } from '../sidebars/places.ts';
import type { FindGuide, Node } from '../sidebars/resolve.ts';
import { resolveEmbeds } from './embeds.ts';
import type { Neighbour, PagePlan } from './plan.ts';
import { type TagRoutes, tagsOf } from './tags.ts';

export interface GuideContext {
  edition: Edition;
  sidebars: Sidebar[];
  find: FindGuide;
  tagRoutes: TagRoutes;
  /** The embeds of every listed guide. */
  published: Embed[];
  /** Writes a YYYY-MM-DD date as the locale does. */
  formatDate(date: string): string;
  diagnostics: Diagnostic[];
  /** Nothing is added to the plan's view afterwards, so another thread can make it. */
  isPlain?: boolean;
}

export function neighbourOf(node: Node | undefined): Neighbour | undefined {
  const label = node?.guide?.shown.outline.frontMatter.pagination_label ?? node?.label;
  return node?.route && label ? { label, route: node.route } : undefined;
}

function placeOf(guide: Guide, { sidebars, diagnostics }: GuideContext): Place | undefined {
  const name = guide.frontMatter.displayed_sidebar;
  if (name === undefined || name === null) return name === null ? undefined : findPlace(sidebars, guide.route);
  const sidebar = sidebars.find((candidate) => candidate.name === name);
  if (sidebar) return sidebar.places.get(guide.route) ?? { sidebar, trail: [], indexes: [] };
  const names = sidebars.map((candidate) => candidate.name);
  const remedy = suggest(name, names, `The sidebars are ${names.join(', ')}.`);
  diagnostics.push(
    error('unknown-id', keyLocation(guide, 'displayed_sidebar'), `No sidebar is named "${name}".`, remedy),
  );
  return undefined;
}

function pagination(
  guide: Guide,
  key: 'pagination_prev' | 'pagination_next',
  usual: Node | undefined,
  find: FindGuide,
): Neighbour | undefined {
  const id = guide.frontMatter[key];
  if (id === undefined) return neighbourOf(usual);
  const other = id === null ? undefined : find(id, keyLocation(guide, key));
  return other && neighbourOf({ label: other.label, at: other.original, route: other.route, guide: other });
}

function noticesOf(
  { audiences, frontMatter, original, shown, route }: Guide,
  { sources: { config, dev }, locale }: Edition,
): Notice[] {
  const [defaultLocale = locale] = config.locales;
  const notices: Notice[] = [];
  const madeFrom = shown.outline.frontMatter.source_hash;
  if (frontMatter.draft) notices.push({ type: 'draft' });
  if (audiences && dev) notices.push({ type: 'audience', text: labelFor(audiences) });
  if (frontMatter.unlisted) notices.push({ type: 'unlisted' });
  if (shown === original && locale !== defaultLocale) notices.push({ type: 'untranslated' });
  if (shown !== original && madeFrom !== undefined && madeFrom !== original.sourceHash) {
    notices.push({ type: 'stale', originalUrl: createUrls(config, defaultLocale).page(route) });
  }
  return notices;
}

/** Pairs each original heading with its translation, by position, but only if both have the same levels in order. */
function headingAliases({ original, shown }: Guide): Record<string, string> | undefined {
  const [from, to] = [original.outline.headingIds, shown.outline.headingIds];
  if (shown === original || from.length !== to.length || from.some(([level], index) => level !== to[index]?.[0]))
    return undefined;
  const pairs = from.map(([, id], index) => [id, to[index]?.[1] ?? id] as const);
  return Object.fromEntries(pairs.filter(([id]) => !shown.outline.anchors.includes(id)));
}

export function editUrlOf({ frontMatter, shown }: Guide, base: string | undefined): string | undefined {
  const own = frontMatter.custom_edit_url;
  if (own !== undefined) return own && /^https?:\/\//i.test(own) ? own : undefined;
  return base && new URL(`./${encodePath(shown.file)}`, base.replace(/\/?$/, '/')).href;
}

export function planGuide(guide: Guide, context: GuideContext): PagePlan {
  const { edition, find, diagnostics } = context;
  const { config, history } = edition.sources;
  const { frontMatter, shown, original, title } = guide;
  const { outline } = shown;
  const place = placeOf(guide, context);
  const embeds = resolveEmbeds(outline.embeds, outline.anchors, place, guide.route, context);
  const specSet = edition.sources.specsOf(edition.version, edition.locale);
  const checkSamples = (): Diagnostic[] => outline.samples.flatMap((sample) => checkSample(sample, specSet.specs));
  if (outline.samples.length > 0)
    diagnostics.push(...edition.sources.cached(`samples ${shown.hash} ${specSet.key}`, checkSamples));
  const tags = tagsOf(guide, context.tagRoutes, edition);
  const { author, date = history(shown.file) } = outline.frontMatter.last_update ?? {};
  const lastUpdated =
    config.showLastUpdateTime && (date || author)
      ? { date, label: date && context.formatDate(date), author }
      : undefined;
  const editUrl = editUrlOf(guide, edition.version.set.editUrl);
  const min = frontMatter.toc_min_heading_level ?? config.tableOfContents.minHeadingLevel;
  const max = frontMatter.hide_table_of_contents
    ? 0
    : (frontMatter.toc_max_heading_level ?? config.tableOfContents.maxHeadingLevel);
  const image = outline.frontMatter.image ? shown : original;
  const imageUrl = image.outline.frontMatter.image;

  const partsOf = (linker: Linker): GuideParts => ({
    layout: frontMatter.layout === 'wide' ? 'wide' : undefined,
    body: shown.bodyText(),
    title: frontMatter.hide_title ? undefined : title,
    targets: outline.references.map(linker.resolve),
    embeds: embeds.map((embed) => embed.view(linker)),
    embedHeadings: embeds.map((embed) => embed.headings),
    levels: { min, max },
    tags: tags.map(({ label, route }) => ({ label, url: linker.url(route) })),
    lastUpdated,
    editUrl,
  });

  function markdown(linker: Linker, strings: Record<string, string>): string {
    return fillTwin(shown.twin(), {
      url: (index) => outline.references[index] && linker.resolve(outline.references[index]).url,
      embed: (index) => embeds[index]?.markdown(linker, strings) ?? '',
      string: (key) => strings[key] ?? '',
    });
  }

  return {
    edition,
    route: guide.route,
    identity: guide.id,
    source: keyLocation(guide, 'slug'),
    kind: 'guide',
    guide,
    title,
    description: guide.description || undefined,
    keywords: outline.frontMatter.keywords,
    image: imageUrl
      ? { kind: 'image', url: imageUrl, file: image.file, line: image.outline.keyLines.image }
      : undefined,
    noindex: frontMatter.unlisted || frontMatter.draft,
    textLocale: shown === original && edition.locale !== config.locales[0] ? config.locales[0] : undefined,
    headingAliases: headingAliases(guide),
    notices: noticesOf(guide, edition),
    lastModified: date,
    place,
    previous: pagination(guide, 'pagination_prev', place?.previous, find),
    next: pagination(guide, 'pagination_next', place?.next, find),
    anchors: [...outline.anchors, ...embeds.flatMap((embed) => embed.anchors)],
    references: [...outline.references, ...embeds.flatMap((embed) => embed.references)],
    feeds: embeds.some(({ feeds }) => feeds) ? embeds.flatMap(({ feeds = [] }) => feeds) : undefined,
    downloads: embeds.flatMap((embed) => embed.downloads),
    key: (linker) => [
      shown.hash,
      original.hash,
      tags,
      lastUpdated,
      editUrl,
      min,
      max,
      embeds.map((embed) => embed.key(linker)),
    ],
    view: (linker) => guideView(partsOf(linker)),
    viewJob: context.isPlain ? partsOf : undefined,
    markdown,
    search: () => [shown.search(), ...embeds.map((embed) => embed.search())],
  };
}
