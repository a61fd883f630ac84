import { posix } from 'node:path';
import { isObject } from '../../shared/openapi.ts';
import type { Config } from '../config/schema.ts';
import { parseData } from '../data/index.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { matchHidingKey } from '../gate/marks.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { isGuideFile } from '../sources/layout.ts';
import { isStandalone, listStandalone, standaloneFolders } from '../sources/standalone.ts';
import { type BlogData, readBlog } from './blog.ts';
import { type GuideFiles, isCategoryFile } from './scan.ts';

/** What lies outside every version. */
export interface Standalone {
  /** The Markdown and React files of `pages/`, from the site folder. */
  pages: string[];
  blog?: BlogData;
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
  const listed = { pages: listStandalone(folder, config, 'pages'), blog: listStandalone(folder, config, 'blog') };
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
  const posts = listed.blog.files;
  const blog = posts.length > 0 ? readBlog(folder, config, posts, diagnostics) : undefined;
  return { pages: listed.pages.files, blog, sets, diagnostics };
}
