import { remember } from '../../../shared/memo.ts';
import type { BlogView, PostSummary } from '../../../theme/model.ts';
import { format } from '../../../theme/strings/format.ts';
import type { Linker } from '../../content.ts';
import type { Location } from '../../diagnostics.ts';
import { fingerprintOf } from '../../hash.ts';
import { joinRoute } from '../../urls.ts';
import { cardsAsMarkdown } from '../pages/cards.ts';
import type { Neighbour, PagePlan } from '../pages/plan.ts';
import { authorLinks, authorView } from './authors.ts';
import { forList, targetsOf } from './excerpt.ts';
import { bylineOf, postKey } from './post.ts';
import type { Author, BlogContext, Post } from './types.ts';

export interface ListHead {
  route: string;
  title: string;
  description?: string;
  source: Location;
  /** The page between the blog's first and this one. */
  parent?: Neighbour;
  author?: Author;
}

/** A page that the blog generates. `content` is all that it shows below its title, and so is its key. */
export function planListing(
  { route, title, description, source, parent }: ListHead,
  content: (linker: Linker) => BlogView['content'],
  context: BlogContext,
): PagePlan {
  const view = (linker: Linker): BlogView => ({ kind: 'blog', description, content: content(linker) });
  const top = { label: context.title, route: context.routeOf() };
  const trail = title === top.label ? [] : [top, ...(parent ? [parent] : []), { label: title, route }];
  const { edition } = context;
  const identity = `blog:${route}`;
  return {
    edition,
    route,
    identity,
    source,
    kind: 'blog',
    title,
    description,
    trail,
    anchors: [],
    references: [],
    key: view,
    view,
  };
}

function summaryOf(post: Post, linker: Linker, context: BlogContext, taken: Set<string>): PostSummary {
  const { guide, tags } = post;
  const { nodes, excerptLength } = guide.shown.body();
  const url = linker.url(guide.route);
  const isUntranslated =
    guide.shown === guide.original && context.edition.locale !== context.edition.sources.config.locales[0];
  return {
    title: guide.title,
    url,
    textLocale: isUntranslated ? context.edition.sources.config.locales[0] : undefined,
    byline: bylineOf(post, linker, context),
    excerpt: { nodes: forList(nodes.slice(0, excerptLength), url, taken), targets: targetsOf(post, linker) },
    hasMore: excerptLength !== undefined || guide.shown.outline.embeds.length > 0,
    tags: tags.map(({ label, route }) => ({ label, url: linker.url(route) })),
  };
}

function summariesOf(posts: Post[], linker: Linker, context: BlogContext): PostSummary[] {
  const taken = new Set<string>();
  return posts.map((post) => summaryOf(post, linker, context, taken));
}

/** Posts with their excerpts, on as many pages as they need. */
export function planPaged(head: ListHead, posts: Post[], context: BlogContext): PagePlan[] {
  const { settings, strings } = context;
  const { author } = head;
  const size = settings.postsPerPage === 'ALL' ? Math.max(1, posts.length) : settings.postsPerPage;
  const count = Math.max(1, Math.ceil(posts.length / size));
  const routeAt = (index: number, step = settings.pageBasePath): string =>
    index === 0 ? head.route : joinRoute(head.route, step, `${index + 1}`);
  const neighbour = (index: number): Neighbour | undefined =>
    index >= 0 && index < count
      ? { label: format(strings['blog.page'] ?? '', { page: index + 1, count }), route: routeAt(index) }
      : undefined;
  return Array.from({ length: count }, (_, index): PagePlan => {
    const shown = posts.slice(index * size, (index + 1) * size);
    const content = (linker: Linker): BlogView['content'] => ({
      type: 'posts',
      author: author && authorView(author, linker),
      posts: summariesOf(shown, linker, context),
    });
    const cards = (linker: Linker): Parameters<typeof cardsAsMarkdown>[0] =>
      shown.map(({ guide }) => ({ label: guide.title, url: linker.url(guide.route), description: guide.description }));
    return {
      ...planListing({ ...head, route: routeAt(index) }, content, context),
      // Docusaurus has an author's further pages at /blog/authors/ana/authors/2.
      aliases: author && index > 0 ? [routeAt(index, settings.authorsBasePath)] : [],
      previous: neighbour(index - 1),
      next: neighbour(index + 1),
      references: author ? authorLinks(author) : [],
      key: (linker) => [
        settings,
        head.description,
        author && authorView(author, linker),
        shown.map((post) =>
          remember(context.summaryKeys, post, () => fingerprintOf(postKey(post, linker), targetsOf(post, linker))),
        ),
      ],
      markdown: index === 0 && !head.parent ? (linker) => cardsAsMarkdown(cards(linker)) : undefined,
    };
  });
}
