import type { Footer, MenuItem } from '../../theme/model.ts';
import type { LinkSetting } from '../config/navigation.ts';
import type { ChromeLinks } from './chrome-links.ts';
import type { Edition } from './editions.ts';

export function planFooter({ sources, translate }: Edition, links: ChromeLinks): Footer | undefined {
  const { footer } = sources.config;
  if (!footer) return undefined;
  const itemsOf = (item: LinkSetting): MenuItem[] =>
    item.to || item.href ? links.link(item) : [links.htmlItem(item.html ?? '', item.className)];
  return {
    dark: footer.style === 'dark' || undefined,
    columns: footer.links.flatMap(({ title, className, items }) =>
      items ? { title: title && translate(title), className, items: items.flatMap(itemsOf) } : [],
    ),
    row: footer.links.filter(({ items }) => !items).flatMap(itemsOf),
    logo: links.logo(footer.logo),
    html: footer.html && links.html(footer.html),
    copyright: footer.copyright && translate(footer.copyright),
  };
}
