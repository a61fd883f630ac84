import type { EmbeddingGuide } from '../../content.ts';
import type { Origin } from './resolve.ts';

export function embeddingGuides({ site, edition }: Origin): EmbeddingGuide[] {
  const pages = site.tables.get(edition.locale)?.pages.values() ?? [];
  return [...pages].flatMap((page) => {
    const embeds = page.edition === edition && !page.noindex ? (page.guide?.shown.outline.embeds ?? []) : [];
    // A reference's anchors are costly to list, so only those of guides are read.
    const anchors = embeds.length > 0 ? page.anchors.filter((id) => id.startsWith('schema/')) : [];
    const specIds = embeds.map(({ attributes }) => attributes.spec);
    return anchors.length > 0 ? { route: page.route, anchors, specIds } : [];
  });
}
