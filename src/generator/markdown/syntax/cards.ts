// <DocCardList />  shows cards for the pages of this category, and
// <DocCardList items={[{ type: 'link', label: 'Prices', href: '/prices' }]} />  shows those that it is given.

import { embedElement } from './embed.ts';
import type { BuiltIn } from './index.ts';

export const docCardList: BuiltIn = {
  // The older way to ask for this category's pages.
  understands: /^useCurrentSidebarCategory\(\)\.items$/,
  handler: ({ props: { items }, at }) => [
    embedElement({ ...at, name: 'cards', attributes: items === undefined ? {} : { items: JSON.stringify(items) } }),
  ],
};
