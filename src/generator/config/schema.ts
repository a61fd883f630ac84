import type { PluggableList } from 'unified';
import * as z from 'zod/mini';
import { isPublic } from '../gate/marks.ts';
import { additions } from './additions.ts';
import { audienceSetting } from './audiences.ts';
import { blogSchema, otherBlogs } from './blog.ts';
import { footer, navbar } from './navigation.ts';
import { otherSet, versionSettings } from './sets.ts';
import { specUrls } from './spec-urls.ts';
import { path, text, webUrl } from './values.ts';

const optionalText = z.optional(text);
const on = z._default(z.boolean(), true);
const reaction = z.enum(['throw', 'warn', 'ignore']);
const color = z.string().check(z.regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#3900d4"'));
const level = z.int().check(z.gte(2), z.lte(6));
const locale = z.string().check(z.regex(/^[a-z]{2,3}(-[a-z0-9]{2,8})*$/i, 'must be a language code such as "ja"'));
const audienceName = z.string().check(
  z.regex(/^\p{L}[\p{L}\p{N}_-]*$/u, 'must be a name of letters, digits, "-" and "_", such as "partner"'),
  z.refine((name) => !isPublic(name), 'must be another name, since that one means everyone'),
);
const plugins = z._default(z.custom<PluggableList>(Array.isArray, 'must be a list of plugins'), []);

export const specSchema = z.strictObject({
  file: text,
  /** Without one, the spec has no pages, and guides embed it. */
  route: z.optional(path),
  title: optionalText,
  /** Chosen by size when absent. */
  layout: z.optional(z.enum(['single', 'pages'])),
  /** Where its pages are, below `route`. */
  urls: z.optional(specUrls),
  /** The document is then not published. */
  hideDownloadButton: z.optional(z.boolean()),
  /** Markdown, shown at the top of the reference. */
  notice: optionalText,
  /** The URL that the spec's relative links were written for. */
  linkBase: z.optional(webUrl),
  footer: on,
  sitemap: on,
  tryIt: on,
  showExtensions: z._default(z.union([z.boolean(), z.array(text)]), false),
  schemaDefinitionsTagName: optionalText,
});

export const configSchema = z.strictObject({
  title: z._default(text, 'Documentation'),
  tagline: optionalText,
  /** The site's origin. Canonical links and the sitemap need it. */
  url: z.optional(webUrl),
  baseUrl: z._default(path, '/'),
  trailingSlash: z.optional(z.boolean()),
  contentDir: z._default(text, 'content'),
  routeBasePath: z._default(path, '/'),
  /** Folders outside the site that specs may refer to. */
  specDirs: z._default(z.array(text), []),
  /** Files and folders that are published although their name or kind would keep them private. */
  publicFiles: z._default(z.array(text), []),
  /** Those for whom a page, a block, a menu item or a part of a spec can be marked. */
  audiences: z._default(z.array(audienceName), []),
  /** Where the site is published. With none, it must suit every host that the manual names. */
  host: z.optional(z.enum(['github-pages', 'netlify', 'cloudflare', 'cloudflare-paid', 's3', 'nginx'])),
  locales: z._default(z.array(locale).check(z.minLength(1, 'needs at least one locale')), ['en']),
  ...versionSettings,
  /** More sets of guides, each with its own folder, route, sidebars and versions. */
  docs: z._default(z.array(otherSet), []),
  onBrokenLinks: z._default(reaction, 'throw'),
  onBrokenMarkdownLinks: z._default(reaction, 'warn'),
  onBrokenAnchors: z._default(reaction, 'warn'),
  /** `{{name}}` in guides and specs. */
  variables: z._default(z.record(z.string().check(z.regex(/^[A-Za-z]\w*$/)), z.string()), {}),
  specs: z.optional(z.record(z.string().check(z.regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u)), specSchema)),
  /** The sidebars themselves, or the path of a file that holds them. */
  sidebars: z.optional(z.union([text, z.record(z.string(), z.unknown())])),
  /** The pages of `pages/` and the posts of `blog/`. `false` leaves a folder unpublished. */
  pages: z.optional(z.union([z.literal(false), z.strictObject({ routeBasePath: z._default(path, '/') })])),
  blog: z.optional(z.union([z.literal(false), blogSchema])),
  blogs: z.optional(otherBlogs),
  favicon: optionalText,
  /** The default Open Graph image. */
  image: optionalText,
  colors: z._default(z.strictObject({ light: color, dark: color }), { light: '#3900d4', dark: '#a84bd2' }),
  /** Style sheets in the site folder or in packages, loaded after the theme's. */
  customCss: z._default(z.array(text), []),
  navbar: z._default(navbar, {}),
  footer: z.optional(footer),
  ...additions,
  tableOfContents: z.prefault(
    z.strictObject({ minHeadingLevel: z._default(level, 2), maxHeadingLevel: z._default(level, 3) }),
    {},
  ),
  /** A guide's edit link is this URL and its path in the site folder. */
  editUrl: z.optional(webUrl),
  showLastUpdateTime: on,
  /** Each group of `synonyms` lists the words and phrases for one subject, in any language. */
  search: z._default(z.union([z.boolean(), z.strictObject({ synonyms: z.array(z.array(text)) })]), true),
  /** With no `url`, nothing is sent. */
  analytics: z.optional(
    z.strictObject({ url: z.optional(z.union([z.literal(''), webUrl])), siteId: z.int().check(z.gte(1)) }),
  ),
  redirects: z._default(
    z.array(z.strictObject({ from: z.union([path, z.array(path)]), to: text, audience: audienceSetting })),
    [],
  ),
  datasets: z._default(
    z.record(z.string(), z.strictObject({ description: text, variants: z._default(z.array(text), []) })),
    {},
  ),
  requireDatasets: z._default(z.boolean(), false),
  /** Lets the site's code import Docusaurus's usual modules. All but the first two join their `siteConfig`. */
  docusaurus: z.optional(
    z.strictObject({
      /** Adds the style sheet with Infima's common classes and variables. */
      infima: z.optional(z.boolean()),
      /** Scripts in the site folder or in packages, which run in the browser on every page. */
      clientModules: z.optional(z.array(text)),
      titleDelimiter: optionalText,
      organizationName: optionalText,
      projectName: optionalText,
      customFields: z.optional(z.record(z.string(), z.unknown())),
    }),
  ),
  /** `false` parses every file with remark-parse. */
  fastParser: on,
  remarkPlugins: plugins,
  rehypePlugins: plugins,
  /** Says that the plugins read nothing but the guide that they are given, so their results can be reused. */
  cachePlugins: z._default(z.boolean(), false),
});

/** What `site.config.ts` exports. */
export type SiteConfig = z.input<typeof configSchema>;

/** The same, with defaults filled in. */
export type Config = z.output<typeof configSchema>;

export type SpecConfig = z.output<typeof specSchema>;

export const specDefaults = { footer: true, sitemap: true, tryIt: true, showExtensions: false } as const;
