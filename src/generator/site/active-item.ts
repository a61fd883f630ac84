import type { MenuItem, Page, SiteView } from '../../theme/model.ts';

/** How well a link stands for a page: by its own rule, else by its sidebar, else by the longest path. 0 is not at all. */
function fitOf(link: MenuItem, url: string, sidebar: string | undefined, homeUrl: string): number {
  if (!('url' in link) || link.neverCurrent) return 0;
  const isUnder = (base: string): boolean => url === base || url.startsWith(base.replace(/\/?$/, '/'));
  const [byRule, bySidebar] = [2e6, 1e6];
  if (link.activeBaseRegex) return new RegExp(link.activeBaseRegex, 'i').test(url) ? byRule : 0;
  if (link.activeBasePath) return isUnder(link.activeBasePath) ? link.activeBasePath.length : 0;
  if (sidebar !== undefined && link.sidebar === sidebar) return bySidebar;
  return !link.external && (url === link.url || (link.url !== homeUrl && isUnder(link.url))) ? link.url.length : 0;
}

/** The navbar item that the page at `url` is under, and the link within it if that is a dropdown. */
export function activeItem(
  url: string,
  sidebar: string | undefined,
  { navbar, homeUrl }: SiteView,
): Pick<Page, 'activeNavbarItem' | 'activeDropdownItem'> {
  let active: ReturnType<typeof activeItem> = {};
  let best = 0;
  const offer = (link: MenuItem, activeNavbarItem: number, activeDropdownItem?: number): void => {
    const fit = fitOf(link, url, sidebar, homeUrl);
    if (fit > best) [best, active] = [fit, { activeNavbarItem, activeDropdownItem }];
  };
  // Of two equal fits, a link that is in sight comes first.
  for (const [index, item] of navbar.entries()) if (item.type === 'link') offer(item, index);
  for (const [index, item] of navbar.entries()) {
    if (item.type === 'dropdown') for (const [inner, link] of item.items.entries()) offer(link, index, inner);
  }
  return active;
}
