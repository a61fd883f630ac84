import { join, posix, resolve } from 'node:path';
import { localesOf, moveFolder } from '../files/folders.ts';
import type { Move } from '../move.ts';
import { pluginsNamed, suffixOf } from '../old/site.ts';
import { asOptions, asText, type Options, pick } from '../old/values.ts';

/** The settings that have the same meaning in both. */
export function siteSettings(move: Move): Options {
  const { config, themeConfig } = move.old;
  const hooks = asOptions(asOptions(config.markdown).hooks);
  const reactions = pick({ ...config, ...hooks }, ['onBrokenLinks', 'onBrokenMarkdownLinks', 'onBrokenAnchors']);
  return {
    ...pick(config, ['title', 'url', 'baseUrl', 'trailingSlash', 'favicon']),
    tagline: config.tagline || undefined,
    ...pick(themeConfig, ['image', 'tableOfContents']),
    locales: localesOf(move),
    ...Object.fromEntries(Object.entries(reactions).map(([key, value]) => [key, value === 'log' ? 'warn' : value])),
  };
}

const blogKeys = [
  ...['routeBasePath', 'blogTitle', 'blogDescription', 'blogSidebarTitle', 'blogSidebarCount', 'postsPerPage'],
  ...['tagsBasePath', 'pageBasePath', 'archiveBasePath', 'authorsBasePath', 'showReadingTime', 'sortPosts'],
  ...['onInlineTags', 'onInlineAuthors', 'onUntruncatedBlogPosts'],
];

/** Moves an instance of the blog or pages plugin to a folder, and says whether it had any files. */
function moveInstance(move: Move, name: 'blog' | 'pages', options: Options, to: string): boolean {
  const from = resolve(move.old.root, asText(options.path) ?? (name === 'blog' ? 'blog' : join('src', 'pages')));
  const translated = `docusaurus-plugin-content-${name}${suffixOf(options)}`;
  moveFolder(move, { from, to, options, translated: [translated, (locale) => `locales/${locale}/${to}`] });
  return [...move.files.keys()].some((place) => place.startsWith(`${to}/`));
}

function blogSettings(options: Options): Options {
  const feedKeys = ['type', 'title', 'description', 'copyright', 'language', 'limit'];
  const feedOptions = options.feedOptions && pick(asOptions(options.feedOptions), feedKeys);
  return { ...pick(options, blogKeys), editUrl: asText(options.editUrl), feedOptions };
}

/** The first blog that has files goes to `blog/`, and each other to `blogs/`. */
export function moveBlogs(move: Move): Options {
  const blogs: Options[] = [];
  let blog: Options | undefined;
  for (const options of pluginsNamed(move.old, 'content-blog')) {
    const id = asText(options.id) ?? 'default';
    if (!moveInstance(move, 'blog', options, blog ? `blogs/${id}` : 'blog')) continue;
    if (blog) blogs.push({ id, routeBasePath: 'blog', blogTitle: 'Blog', ...blogSettings(options) });
    else blog = blogSettings(options);
  }
  return { blog, blogs };
}

/** Gives the route of the pages. With several instances, each gets a folder that is named after its route. */
export function movePages(move: Move): string {
  const instances = pluginsNamed(move.old, 'content-pages');
  const routeOf = (options: Options = {}): string => posix.join('/', asText(options.routeBasePath) ?? '');
  for (const options of instances) {
    const to = posix.join('pages', instances.length > 1 ? routeOf(options) : '').replace(/\/$/, '');
    moveInstance(move, 'pages', options, to);
  }
  return instances.length > 1 ? '/' : routeOf(instances[0]);
}
