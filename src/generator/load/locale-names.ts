import { posix } from 'node:path';
import { type Diagnostic, error } from '../diagnostics.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { type GuideFiles, translationRoot } from './scan.ts';

/** A name without what people vary unawares: letter case, `_` for `-`, and the two forms of an extension. */
const folded = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/\.mdx$/, '.md')
    .replace(/\.yml$/, '.yaml');

/** Finds translations that would be ignored because their file or folder is named almost, but not quite, right. */
export function checkLocaleNames(folder: SiteFolder, version: GuideFiles, locales: string[]): Diagnostic[] {
  const misnamed = (parent: string, present: string[], expected: string[]): Diagnostic[] => {
    const [exact, byFolded] = [new Set(expected), new Map(expected.map((name) => [folded(name), name]))];
    return present.flatMap((name) => {
      const meant = exact.has(name) ? undefined : byFolded.get(folded(name));
      if (meant === undefined) return [];
      const message = `Nothing here is used, since Gatefold looks for "${parent}${meant}".`;
      return error('misnamed-translation', { file: parent + name }, message, `Rename it to "${meant}".`);
    });
  };
  const top = `${version.prefix}locales/`;
  return [
    ...misnamed(top, folder.names(top), locales),
    ...locales.flatMap((locale) => {
      const [own, content] = [`${top}${locale}/`, translationRoot(version, locale)];
      const guides = folder.list(content.slice(0, -1)).files.map((file) => file.slice(content.length));
      return [
        ...misnamed(own, folder.names(own), ['content', 'specs', 'ui.json', 'terms.yaml', posix.basename(content)]),
        ...misnamed(content, guides, version.guides),
      ];
    }),
  ];
}
