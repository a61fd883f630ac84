import { join, posix, resolve } from 'node:path';
import { localesOf, moveFolder } from '../files/folders.ts';
import { type Move, note } from '../move.ts';
import { pluginsNamed } from '../old/site.ts';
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

/** Moves the first instance of the blog or pages plugin, and gives its options. Gatefold has one of each. */
function moveFirst(move: Move, name: 'blog' | 'pages', usual: string): Options | undefined {
  const { root } = move.old;
  const folderOf = ({ path }: Options): string => resolve(root, asText(path) ?? usual);
  const [options, ...others] = pluginsNamed(move.old, `content-${name}`);
  for (const other of others) {
    note(
      move,
      folderOf(other),
      `Gatefold has one ${name}/ folder, so this one is left out.`,
      `Copy its files into ${name}/, each with a "slug".`,
    );
  }
  if (!options) return undefined;
  const translated = `docusaurus-plugin-content-${name}${(options.id ?? 'default') === 'default' ? '' : `-${options.id}`}`;
  moveFolder(move, {
    from: folderOf(options),
    to: name,
    options,
    translated: [translated, (locale) => `locales/${locale}/${name}`],
  });
  return [...move.files.keys()].some((place) => place.startsWith(`${name}/`)) ? options : undefined;
}

export function moveBlog(move: Move): Options | undefined {
  const options = moveFirst(move, 'blog', 'blog');
  if (!options) return undefined;
  const feedOptions = pick(asOptions(options.feedOptions), [
    'type',
    'title',
    'description',
    'copyright',
    'language',
    'limit',
  ]);
  return {
    ...pick(options, blogKeys),
    editUrl: asText(options.editUrl),
    feedOptions: options.feedOptions && feedOptions,
  };
}

/** Gives the route of the pages. */
export function movePages(move: Move): string {
  return posix.join('/', asText(moveFirst(move, 'pages', join('src', 'pages'))?.routeBasePath) ?? '');
}
