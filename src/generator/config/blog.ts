import * as z from 'zod/mini';
import { folderId, path, text, webUrl } from './values.ts';

const optionalText = z.optional(text);
const countOrAll = (least: number) => z.union([z.int().check(z.gte(least)), z.literal('ALL')]);
const feedType = z.enum(['rss', 'atom', 'json']);
const reaction = z._default(z.enum(['throw', 'warn', 'log', 'ignore']), 'ignore');

/** The names and the defaults of the URLs are Docusaurus's. */
export const blogSchema = z.strictObject({
  routeBasePath: z._default(path, 'blog'),
  tagsBasePath: z._default(path, 'tags'),
  pageBasePath: z._default(path, 'page'),
  authorsBasePath: z._default(path, 'authors'),
  archiveBasePath: z._default(z.nullable(path), 'archive'),
  blogTitle: optionalText,
  blogDescription: optionalText,
  blogSidebarTitle: optionalText,
  blogSidebarCount: z._default(countOrAll(0), 5),
  postsPerPage: z._default(countOrAll(1), 10),
  sortPosts: z._default(z.enum(['descending', 'ascending']), 'descending'),
  showReadingTime: z._default(z.boolean(), true),
  editUrl: z.optional(webUrl),
  onInlineTags: reaction,
  onInlineAuthors: reaction,
  onUntruncatedBlogPosts: reaction,
  feedOptions: z.prefault(
    z.strictObject({
      type: z._default(z.nullable(z.union([feedType, z.literal('all'), z.array(feedType)])), ['rss', 'atom']),
      title: optionalText,
      description: z.optional(z.string()),
      copyright: z.optional(z.string()),
      language: z.optional(text),
      limit: z._default(z.nullable(z.union([z.int().check(z.gte(1)), z.literal(false)])), 20),
    }),
    {},
  ),
});

/** The blogs beside that of `blog/`. Each is in `blogs/<id>/`, and is served at its id unless it has a route. */
export const otherBlogs = z
  .array(z.extend(blogSchema, { id: folderId, routeBasePath: z.optional(path) }))
  .check(z.refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'must each have another id'));

export type BlogConfig = z.output<typeof blogSchema>;
