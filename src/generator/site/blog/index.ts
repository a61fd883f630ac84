import { type BlogData, titleOf } from '../../load/blog.ts';
import { joinRoute, routeKey } from '../../urls.ts';
import type { Guide } from '../guides.ts';
import type { GuideContext } from '../pages/guide.ts';
import type { PagePlan } from '../pages/plan.ts';
import { standaloneGuide, standaloneText } from '../standalone-guide.ts';
import { authorsOf } from './authors.ts';
import { planFeeds } from './feeds.ts';
import { planArchive, planAuthorPages, planTagPages } from './groups.ts';
import { planPaged } from './lists.ts';
import { planPost } from './post.ts';
import { reportAsSet } from './report.ts';
import { blogSidebar } from './sidebar.ts';
import { createTagger } from './tags.ts';
import type { BlogContext, Post } from './types.ts';

function createContext(data: BlogData, base: GuideContext, strings: Record<string, string>): BlogContext {
  const { settings } = data;
  const translate = base.edition.translateSite;
  const typed = titleOf(data);
  const title = typed ? translate(typed) : (strings['blog.title'] ?? '');
  const routeOf = (...parts: string[]): string => routeKey(joinRoute(settings.routeBasePath, ...parts));
  return { ...base, data, settings, strings, title, translate, routeOf, summaryKeys: new Map() };
}

/** The published posts, the newest first. Nothing of a draft is looked at, and an unlisted post has no tags. */
function collectPosts(context: BlogContext): { guides: Guide[]; posts: Post[] } {
  const { edition, diagnostics } = context;
  const tagsOf = createTagger(context);
  const all = context.data.posts.flatMap((source) => {
    const text = standaloneText(edition, source.file, diagnostics);
    return text ? { source, guide: standaloneGuide(text, { ...source, base: context.routeOf() }, diagnostics) } : [];
  });
  const published = all.filter(({ guide }) => !guide.omitted);
  const posts = published.map(({ guide, source: { file, date, authors, tags } }): Post => {
    const committed = edition.sources.history(file);
    if (context.settings.onUntruncatedBlogPosts !== 'ignore' && guide.original.body().excerptLength === undefined) {
      const remedy = 'Put "<!-- truncate -->" on a line after its first paragraph.';
      reportAsSet(context, 'onUntruncatedBlogPosts', { file }, 'Lists show the whole of this post.', remedy);
    }
    return {
      guide,
      date: date ?? (committed && new Date(committed).toISOString()),
      authors: authorsOf(authors, context),
      tags: guide.frontMatter.unlisted ? [] : tagsOf(tags),
    };
  });
  const timeOf = ({ date }: Post): number => (date ? Date.parse(date) : Number.MAX_SAFE_INTEGER);
  return { guides: all.map(({ guide }) => guide), posts: posts.sort((a, b) => timeOf(b) - timeOf(a)) };
}

/** Every page of the blog in one locale. Only the listed posts go into its lists, its sidebar and its feeds. */
export function planBlog(
  data: BlogData,
  base: GuideContext,
  strings: Record<string, string>,
): { guides: Guide[]; pages: PagePlan[] } {
  const context = createContext(data, base, strings);
  const { settings, title, translate } = context;
  const { guides, posts } = collectPosts(context);
  if (posts.length === 0) return { guides, pages: [] };
  const newestFirst = posts.filter(({ guide }) => !guide.frontMatter.unlisted);
  const listed = settings.sortPosts === 'ascending' ? newestFirst.toReversed() : newestFirst;
  const { feeds, downloads, key } = planFeeds(newestFirst, context);

  const description = settings.blogDescription && translate(settings.blogDescription);
  const head = { route: context.routeOf(), title, description, source: { file: data.home } };
  const index = planPaged(head, listed, context).map(
    (page, number): PagePlan =>
      number > 0 ? page : { ...page, downloads, key: (linker) => [page.key(linker), key(linker)] },
  );
  const groups = [planArchive, planTagPages, planAuthorPages].map((plan) => plan(listed, context));
  const tops = [index, ...groups].flatMap(([first]) => (first ? { label: first.title, route: first.route } : []));
  const sidebar = blogSidebar(listed, tops, feeds[0]?.path, context);

  const pages = [
    ...index,
    ...listed.map((post, at) => planPost(post, [listed[at - 1], listed[at + 1]], context)),
    ...posts.filter(({ guide }) => guide.frontMatter.unlisted).map((post) => planPost(post, [], context)),
    ...groups.flat(),
  ];
  return { guides, pages: pages.map((page) => ({ ...page, feeds, sidebar: (linker) => sidebar(page.route, linker) })) };
}
