import type { SidebarItem } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import type { Neighbour } from '../pages/plan.ts';
import type { BlogContext, Post } from './types.ts';

/** Every page of the blog holds its sidebar, so a longer one would make the site grow as the square of its posts. */
const mostPosts = 100;

/** The first posts, below the `others` that lead to the rest, and the path of a feed. */
export function blogSidebar(
  posts: Post[],
  others: Neighbour[],
  feed: string | undefined,
  { settings, strings, translate }: BlogContext,
): (current: string, linker: Linker) => SidebarItem[] {
  const count = Math.min(settings.blogSidebarCount === 'ALL' ? mostPosts : settings.blogSidebarCount, mostPosts);
  const label = settings.blogSidebarTitle ? translate(settings.blogSidebarTitle) : (strings['blog.recent'] ?? '');
  const recent = posts.slice(0, count).map(({ guide }) => guide);
  return (current, linker) => {
    const link = (to: Neighbour): SidebarItem => ({
      type: 'link',
      label: to.label,
      url: linker.url(to.route),
      current: to.route === current,
    });
    const list: SidebarItem = { type: 'category', label, collapsible: false, open: true, items: recent.map(link) };
    const subscribe: SidebarItem[] = feed
      ? [{ type: 'link', label: strings['blog.feed'] ?? '', url: linker.url(feed), external: true }]
      : [];
    return count === 0 ? [] : [...others.map(link), ...subscribe, list];
  };
}
