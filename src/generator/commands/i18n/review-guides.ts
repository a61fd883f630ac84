import { hasErrors } from '../../diagnostics.ts';
import { sourceHash } from '../../i18n/source-hash.ts';
import { readFrontMatter } from '../../markdown/front-matter/read.ts';
import type { SiteFolder } from '../../sources/folder.ts';
import { isGuideFile } from '../../sources/layout.ts';
import { withSourceHash } from './record-hash.ts';
import type { Finding, Review } from './review.ts';

/** `content` is the originals' folder with its slash, and `needed` the paths below it that readers see. */
export function reviewGuides(folder: SiteFolder, locale: string, content: string, needed: string[]): Review[] {
  const root = `locales/${locale}/content/`;
  const present = folder.list(root.slice(0, -1), (name) => name.startsWith('.')).files.filter(isGuideFile);
  return [...new Set([...needed.map((path) => root + path), ...present])].map((file): Review => {
    const finding = (state: Finding['state']): Finding[] => [{ state, locale, file }];
    const [original, text] = [content + file.slice(root.length), file].map((path) => folder.read(path).text);
    if (original === undefined || text === undefined) {
      return { file, findings: finding(text === undefined ? 'missing' : 'orphaned'), synced: () => undefined };
    }
    const hash = sourceHash(original);
    const { frontMatter, diagnostics } = readFrontMatter(file, text, {});
    const recorded = frontMatter.source_hash;
    const unfinished = frontMatter.draft && needed.includes(file.slice(root.length));
    return {
      file,
      findings: unfinished ? finding('missing') : recorded === hash ? [] : finding('stale'),
      // A translation that records nothing is new, and so was made from today's text.
      synced: (accept) =>
        recorded !== hash && (accept || !recorded) && !hasErrors(diagnostics) ? withSourceHash(text, hash) : undefined,
    };
  });
}
