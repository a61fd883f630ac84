import type { EmbedView } from '../../../theme/model.ts';
import type { Content, Linker } from '../../content.ts';
import type { Embed } from '../../markdown/document.ts';
import { embedApi } from '../../openapi/index.ts';
import { joinRoute } from '../../urls.ts';
import { embedChangelog } from '../changelog/embed.ts';
import type { Edition } from '../editions.ts';
import type { Place } from '../sidebars/places.ts';
import { downloadFolder, isContentNamed } from '../version-routes.ts';
import { cardsEmbed, embedCards } from './cards.ts';
import type { GuideContext } from './guide.ts';
import { storedEmbed } from './stored-embed.ts';
import { embedTable } from './tables.ts';

export type Embedded = Content<EmbedView> & { key(linker: Linker): unknown };

/** Each version's downloads are its own, so all but the latest's get a folder. */
function inVersion(content: Content<EmbedView>, { version }: Edition): Content<EmbedView> {
  const folder = downloadFolder(version);
  if (folder === '/') return content;
  const paths = content.downloads.map(({ path }) => joinRoute(path)).filter((path) => !isContentNamed(path));
  const moved = new Map(paths.map((path) => [path, joinRoute(folder, path)]));
  const redirect = (linker: Linker): Linker => ({
    ...linker,
    url: (route, fragment) => linker.url(moved.get(joinRoute(route)) ?? route, fragment),
  });
  return {
    ...content,
    downloads: content.downloads.map((download) => ({
      ...download,
      path: moved.get(joinRoute(download.path)) ?? download.path,
    })),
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
    const specSet = edition.sources.specsOf(edition.version, edition.locale);
    const datasets = edition.sources.datasetsOf(edition.locale, edition.version);
    const isApi = ['schema', 'operation', 'reference'].includes(embed.name);
    const others = isApi ? [] : published.map(({ name, attributes }) => [name, attributes]);
    const make = (ids: Set<string>): ReturnType<typeof storedEmbed> =>
      isApi
        ? embedApi(embed, specSet.specs, ids)
        : embedTable(embed, { specs: specSet.specs, datasets, published, taken: ids });
    const inputs = [specSet.key, edition.locale, embed, datasets, others];
    const result = storedEmbed(edition.sources.cached, inputs, taken, make);
    diagnostics.push(...result.diagnostics);
    return result.content
      ? {
          ...inVersion(result.content, edition),
          key: (linker) => [specSet.key, datasets, embed.name === 'fields' && linker.embeddingGuides(), others],
        }
      : cardsEmbed([]);
  });
}
