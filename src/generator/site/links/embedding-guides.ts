import type { EmbeddingGuide } from '../../content.ts';
import type { Origin } from './resolve.ts';

export function embeddingGuides({ site, edition }: Origin): EmbeddingGuide[] {
  const pages = site.tables.get(edition.locale)?.pages.values() ?? [];
  return [...pages].flatMap(({ route, anchors, guide, noindex, edition: own }) => {
    const embeds = own === edition && !noindex ? (guide?.shown.outline.embeds ?? []) : [];
    const ids = embeds.length > 0 ? anchors.filter((id) => id.startsWith('schema/')) : [];
    return ids.length > 0 ? { route, anchors: ids, specIds: embeds.map(({ attributes }) => attributes.spec) } : [];
  });
}
