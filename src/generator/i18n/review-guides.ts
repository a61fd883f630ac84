import type { SiteFolder } from '../sources/folder.ts';
import { isGuideFile } from '../sources/layout.ts';
import type { Finding, Review } from './review.ts';
import { sourceHash } from './source-hash.ts';

const frontMatter = /^---[ \t]*\n(.*?)^---[ \t]*$/ms;
const hashLine = /^(["']?source_hash["']?[ \t]*:)[ \t]*["']?([^\s"'#]*)["']?/m;

function frontMatterOf(text: string): string | undefined {
  const match = frontMatter.exec(text);
  return match?.index === 0 ? match[1] : undefined;
}

function withHash(text: string, hash: string): string {
  const block = frontMatterOf(text);
  if (block === undefined) return `---\nsource_hash: '${hash}'\n---\n\n${text}`;
  const start = text.indexOf('\n') + 1;
  const edited = hashLine.test(block) ? block.replace(hashLine, `$1 '${hash}'`) : `${block}source_hash: '${hash}'\n`;
  return text.slice(0, start) + edited + text.slice(start + block.length);
}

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
    const recorded = hashLine.exec(frontMatterOf(text) ?? '')?.[2];
    return {
      file,
      findings: recorded === hash ? [] : finding('stale'),
      // A translation that records nothing is new, and so was made from today's text.
      synced: (accept) => (recorded !== hash && (accept || !recorded) ? withHash(text, hash) : undefined),
    };
  });
}
