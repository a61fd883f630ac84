import { posix } from 'node:path';
import { isObject } from '../../shared/openapi.ts';
import { blogSchema } from '../config/blog.ts';
import type { Config } from '../config/schema.ts';
import { parseData } from '../data/index.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { matchHidingKey } from '../gate/marks.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { isGuideFile } from '../sources/layout.ts';
import { isStandalone, listStandalone, type StandaloneFolder, standaloneFolders } from '../sources/standalone.ts';
import { type BlogData, readBlog } from './blog.ts';
import { type GuideFiles, isCategoryFile } from './scan.ts';

/** What lies outside every version. */
export interface Standalone {
  /** The Markdown and React files of `pages/`, from the site folder. */
  pages: string[];
  /** Those that have posts. */
  blogs: BlogData[];
  /** The Markdown of each folder, which is parsed and translated as a set of guides is. */
  sets: GuideFiles[];
  diagnostics: Diagnostic[];
}

/** A `_category_` file hides a folder of guides. Here it would hide nothing, and whoever marked it would not know. */
function refuseFolderMarks(folder: SiteFolder, files: string[]): Diagnostic[] {
  const folders = new Set(files.map(posix.dirname));
  for (const one of folders) if (one.includes('/')) folders.add(posix.dirname(one));
  const categories = [...folders].flatMap((one) =>
    folder
      .names(one)
      .filter(isCategoryFile)
      .map((name) => `${one}/${name}`),
  );
  return categories.flatMap((file) => {
    const { value, lineOf } = parseData(file, folder.read(file).text ?? '');
    const key = isObject(value) && Object.keys(value).find((typed) => matchHidingKey(typed, ['audience']));
    if (!key) return [];
    const message = `"${key}" hides a folder of guides, but not one of pages or posts.`;
    const remedy = 'Write "audience" in the front matter of each page or post, and remove it here.';
    return error('unclear-mark', { file, line: lineOf([key]) }, message, remedy);
  });
}

export function readStandalone(folder: SiteFolder, config: Config): Standalone {
  const list = (name: StandaloneFolder): ReturnType<typeof listStandalone> => listStandalone(folder, config, name);
  const listed = { pages: list('pages'), blog: list('blog'), blogs: list('blogs') };
  const diagnostics = standaloneFolders.flatMap((name) => [
    ...listed[name].diagnostics,
    ...refuseFolderMarks(folder, listed[name].files),
  ]);
  const sets = standaloneFolders
    .filter((name) => isStandalone(config, name))
    .map((name): GuideFiles => {
      const content = `${name}/`;
      const guides = listed[name].files.filter(isGuideFile).map((file) => file.slice(content.length));
      return { prefix: '', content, folders: { prefix: '', content, translated: name }, guides };
    });
  const homes = [
    ...(listed.blog.files.length > 0 ? [{ home: 'blog', settings: config.blog || blogSchema.parse({}) }] : []),
    ...(config.blogs ?? []).map(({ id, routeBasePath = id, ...settings }) => ({
      home: `blogs/${id}`,
      settings: { ...settings, routeBasePath },
    })),
  ];
  const blogs = homes.flatMap((blog) => {
    const files = [...listed.blog.files, ...listed.blogs.files].filter((file) => file.startsWith(`${blog.home}/`));
    if (files.length > 0) return readBlog(folder, config, { ...blog, files }, diagnostics);
    const found = folder.find(blog.home);
    if (found.absolute === undefined)
      diagnostics.push(error('invalid-config', { file: 'site.config.ts' }, found.problem, found.remedy));
    return [];
  });
  return { pages: listed.pages.files, blogs, sets, diagnostics };
}
