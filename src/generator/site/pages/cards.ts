import type { Card } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import { type Diagnostic, error } from '../../diagnostics.ts';
import type { Embed } from '../../markdown/document.ts';
import { link, literal } from '../../markdown/write.ts';
import type { Place } from '../sidebars/places.ts';
import type { Node } from '../sidebars/resolve.ts';
import { cardsOf } from '../sidebars/view.ts';
import type { Embedded } from './embeds.ts';

export function cardsAsMarkdown(cards: Omit<Card, 'kind'>[]): string {
  const line = ({ label, url, description }: Omit<Card, 'kind'>): string =>
    `- ${link(label, url)}${description ? `: ${literal(description)}` : ''}`;
  return cards.map(line).join('\n');
}

export function cardsEmbed(nodes: Node[]): Embedded {
  const cards = (linker: Linker): Card[] => cardsOf(nodes, linker);
  return {
    anchors: [],
    references: [],
    downloads: [],
    key: cards,
    search: () => [],
    view: (linker) => ({ type: 'cards', cards: cards(linker) }),
    markdown: (linker) => cardsAsMarkdown(cards(linker)),
  };
}

/** A category's items, or else the pages beside this one. */
function neighboursOf(place: Place | undefined): Node[] {
  const own = place?.trail.at(-1);
  return own?.items ?? (place?.trail.at(-2)?.items ?? place?.sidebar.nodes ?? []).filter((node) => node !== own);
}

function readItem(item: unknown, at: Embed): Node | undefined {
  const { label, href, description, items } = Object(item);
  const below = Array.isArray(items) ? items.flatMap((inner) => readItem(inner, at) ?? []) : undefined;
  const url = href ?? below?.[0]?.href;
  if (typeof label !== 'string' || typeof url !== 'string') return undefined;
  return { label, href: url, at, items: below, description: typeof description === 'string' ? description : undefined };
}

/** `<DocCardList>`. The items that an author lists are the page's own text: their links are checked, and they are searched. */
export function embedCards(embed: Embed, place: Place | undefined, diagnostics: Diagnostic[]): Embedded {
  const { file, line, column, attributes } = embed;
  if (attributes.items === undefined) return cardsEmbed(neighboursOf(place));
  const items: unknown[] = [JSON.parse(attributes.items)].flat();
  const nodes = items.flatMap((item) => readItem(item, embed) ?? []);
  if (nodes.length < items.length) {
    const remedy = "Write each as { type: 'link', label: 'Prices', href: '/prices' }.";
    diagnostics.push(error('invalid-embed', embed, 'An item of this <DocCardList> has no label or no href.', remedy));
  }
  const text = nodes.map(({ label, description = '' }) => `${label} ${description}`.trim()).join(' ');
  return {
    ...cardsEmbed(nodes),
    references: nodes.map(({ href = '' }) => ({ kind: 'link', url: href, file, line, column })),
    search: () => [{ anchor: '', title: '', text }],
  };
}
