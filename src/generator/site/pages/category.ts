import type { Linker } from '../../content.ts';
import type { Edition } from '../editions.ts';
import type { Node } from '../sidebars/resolve.ts';
import { cardsOf } from '../sidebars/view.ts';
import { cardsAsMarkdown } from './cards.ts';
import type { PagePlan } from './plan.ts';

/** A page of cards, one for each of `items`. */
export function planCards(
  edition: Edition,
  page: Pick<PagePlan, 'route' | 'identity' | 'source' | 'title' | 'description'>,
  items: Node[],
  ids: (string | undefined)[] = [],
): PagePlan {
  const { description } = page;
  const cards = (linker: Linker): ReturnType<typeof cardsOf> =>
    cardsOf(items, linker).map((card, index) => (ids[index] ? { ...card, id: ids[index] } : card));
  return {
    ...page,
    edition,
    kind: 'category',
    anchors: ids.filter((id) => id !== undefined),
    references: [],
    key: cards,
    view: (linker) => ({ kind: 'category', description, cards: cards(linker) }),
    markdown: (linker) => [description, cardsAsMarkdown(cards(linker))].filter(Boolean).join('\n\n'),
  };
}
