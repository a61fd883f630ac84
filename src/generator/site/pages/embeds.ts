import type { EmbedView } from '../../../theme/model.ts';
import type { Content, Linker } from '../../content.ts';
import type { Embed } from '../../markdown/document.ts';
import { embedApi } from '../../openapi/index.ts';
import { joinRoute } from '../../urls.ts';
import { embedChangelog } from '../changelog/embed.ts';
import type { Edition } from '../editions.ts';
import type { Place } from '../sidebars/places.ts';
import { cardsEmbed, embedCards } from './cards.ts';
import type { GuideContext } from './guide.ts';
import { embedTable } from './tables.ts';

export type Embedded = Content<EmbedView> & { key(linker: Linker): unknown };

/** A snapshot's specs are not today's, so its downloads get a folder of their own. */
function inVersion(content: Content<EmbedView>, { version: { name } }: Edition): Content<EmbedView> {
  if (name === undefined) return content;
  const moved = new Map(content.downloads.map(({ path }) => [joinRoute(path), joinRoute(name, path)]));
  const redirect = (linker: Linker): Linker => ({
    ...linker,
    url: (route, fragment) => linker.url(moved.get(joinRoute(route)) ?? route, fragment),
  });
  return {
    ...content,
    downloads: content.downloads.map((download) => ({ ...download, path: joinRoute(name, download.path) })),
    view: (linker) => content.view(redirect(linker)),
    markdown: (linker, strings) => content.markdown(redirect(linker), strings),
  };
}

/** Fills in a guide's embeds. `anchors` are the ids that the guide has itself. */
export function resolveEmbeds(
  embeds: Embed[],
  anchors: string[],
  place: Place | undefined,
  route: string,
  { edition, published, formatDate, diagnostics }: GuideContext,
): Embedded[] {
  const taken = new Set(embeds.length > 0 ? anchors : []);
  return embeds.map((embed) => {
    if (embed.name === 'cards') return embedCards(embed, place, diagnostics);
    if (embed.name === 'changelog') return embedChangelog(embed, { edition, route, taken, formatDate, diagnostics });
    const { specs, key } = edition.sources.specsOf(edition.version, edition.locale);
    const datasets = edition.sources.datasetsOf(edition.locale);
    const isApi = embed.name === 'schema' || embed.name === 'operation';
    const result = isApi ? embedApi(embed, specs, taken) : embedTable(embed, { specs, datasets, published, taken });
    diagnostics.push(...result.diagnostics);
    return result.content
      ? {
          ...inVersion(result.content, edition),
          key: (linker) => [
            key,
            datasets,
            embed.name === 'fields' && linker.embeddingGuides(),
            isApi ? [] : published.map(({ name, attributes }) => [name, attributes]),
          ],
        }
      : cardsEmbed([]);
  });
}
