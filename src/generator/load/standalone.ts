import type { Config } from '../config/schema.ts';
import type { Diagnostic } from '../diagnostics.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { isGuideFile } from '../sources/layout.ts';
import { isStandalone, listStandalone, standaloneFolders } from '../sources/standalone.ts';
import { type BlogData, readBlog } from './blog.ts';
import type { GuideFiles } from './scan.ts';

/** What lies outside every version. */
export interface Standalone {
  /** The Markdown and React files of `pages/`, from the site folder. */
  pages: string[];
  blog?: BlogData;
  /** The Markdown of each folder, which is parsed and translated as a set of guides is. */
  sets: GuideFiles[];
  diagnostics: Diagnostic[];
}

export function readStandalone(folder: SiteFolder, config: Config): Standalone {
  const listed = { pages: listStandalone(folder, config, 'pages'), blog: listStandalone(folder, config, 'blog') };
  const diagnostics = [...listed.pages.diagnostics, ...listed.blog.diagnostics];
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
