import type { Linker } from '../../content.ts';
import { type FeedItem, type FeedType, feedMediaTypes, writeFeed } from '../../feed.ts';
import { feedHtml } from '../feed-html.ts';
import type { PagePlan } from '../pages/plan.ts';
import { authorView } from './authors.ts';
import { targetsOf } from './excerpt.ts';
import { postKey } from './post.ts';
import type { BlogContext, Post } from './types.ts';

const fileNames: Record<FeedType, string> = { rss: 'rss.xml', atom: 'atom.xml', json: 'feed.json' };

function itemOf(post: Post, linker: Linker, { strings }: BlogContext): FeedItem {
  const { guide, date = '', authors, tags } = post;
  return {
    title: guide.title,
    url: linker.url(guide.route),
    date,
    summary: guide.description || undefined,
    html: feedHtml(guide.shown.body().nodes, targetsOf(post, linker), strings),
    authors: authors
      .map((author) => authorView(author, linker))
      .flatMap(({ name, url }) => (name ? { name, url } : [])),
    tags: tags.map(({ label }) => label),
  };
}

/** The feeds, as files of the blog's first page. A feed holds absolute URLs, so a site with no `url` has none. */
export function planFeeds(
  newestFirst: Post[],
  context: BlogContext,
): Required<Pick<PagePlan, 'feeds' | 'downloads' | 'key'>> {
  const { edition, settings, translate } = context;
  const { config } = edition.sources;
  const { type: wanted, limit, ...options } = settings.feedOptions;
  const types = config.url ? (wanted === 'all' ? (['rss', 'atom', 'json'] as const) : [wanted ?? []].flat()) : [];
  // A draft is listed in `dev`, where a feed reader must not pick it up.
  const posts = newestFirst.filter(({ date, guide }) => date && !guide.frontMatter.draft).slice(0, limit || undefined);
  const [title = `${translate(config.title)}: ${context.title}`, description, copyright] = [
    options.title,
    options.description ?? settings.blogDescription,
    options.copyright,
  ].map((text) => (text ? translate(text) : undefined));
  const head = { title, description, copyright, language: options.language ?? edition.locale };
  const pathOf = (type: FeedType): string => context.routeOf(fileNames[type]);
  return {
    feeds: types.map((type) => ({ type: feedMediaTypes[type], title, path: pathOf(type) })),
    downloads: types.map((type) => ({
      path: pathOf(type),
      content(linker) {
        const items = posts.map((post) => itemOf(post, linker, context));
        return writeFeed(type, {
          ...head,
          url: linker.url(context.routeOf()),
          feedUrl: linker.url(pathOf(type)),
          items,
        });
      },
    })),
    key: (linker) => [head, posts.map((post) => [postKey(post, linker), targetsOf(post, linker)])],
  };
}
