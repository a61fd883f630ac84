import { hasErrors } from '../../diagnostics.ts';
import { sourceHash } from '../../i18n/source-hash.ts';
import { readFrontMatter } from '../../markdown/front-matter/read.ts';
import type { SiteFolder } from '../../sources/folder.ts';
import type { Folders } from '../../sources/frozen-paths.ts';
import { gitText } from '../../sources/git.ts';
import { isGuideFile, sourceCopyOf } from '../../sources/layout.ts';

/** What is stored of one guide in one locale. A text is absent when its file is. */
export interface TranslatedGuide {
  file: string;
  text?: string;
  original?: string;
  /** Its `source_hash`. */
  recorded?: string;
  /** Where the original is kept as it was when it was translated. */
  copyFile: string;
  copy?: string;
  /** The text that `recorded` is the hash of, if it is the original or the copy. */
  earlier?: string;
  isDraft: boolean;
  hasFaults: boolean;
}

/** The translated guides and partials, by their path below their set's folder in the locale. */
export function translatedFiles(folder: SiteFolder, locale: string, { translated }: Folders): string[] {
  const root = `locales/${locale}/${translated}`;
  const { files } = folder.list(root, (name) => name.startsWith('.'));
  return files.filter(isGuideFile).map((file) => file.slice(root.length + 1));
}

export function readTranslatedGuide(
  folder: SiteFolder,
  locale: string,
  { content, translated }: Folders,
  path: string,
): TranslatedGuide {
  const file = `locales/${locale}/${translated}/${path}`;
  const copyFile = sourceCopyOf(file);
  const [original, text, copy] = [content + path, file, copyFile].map((name) => folder.read(name).text);
  const { frontMatter, diagnostics } = readFrontMatter(file, text ?? '', {});
  const recorded = frontMatter.source_hash;
  const earlier = [original, copy].find((one) => one !== undefined && sourceHash(one) === recorded);
  const isDraft = frontMatter.draft === true;
  return { file, text, original, recorded, copyFile, copy, earlier, isDraft, hasFaults: hasErrors(diagnostics) };
}

const commitsSearched = 30;

/** For a translation that has no copy of its source: that source from the file's recent commits, if it is among them. */
export function findInHistory(root: string, file: string, hash: string): string | undefined {
  const log = gitText(root, '--literal-pathspecs', 'log', `-${commitsSearched}`, '--format=%H', '--', file);
  for (const commit of log?.match(/^[\da-f]{40,}$/gm) ?? []) {
    const text = gitText(root, 'cat-file', 'blob', `${commit}:./${file}`);
    if (text !== undefined && sourceHash(text) === hash) return text;
  }
  return undefined;
}
