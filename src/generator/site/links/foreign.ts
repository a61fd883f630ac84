import { remember } from '../../../shared/memo.ts';
import { type Diagnostic, type Location, warning } from '../../diagnostics.ts';
import type { Reference } from '../../markdown/document.ts';
import { type LinkSite, resolveReference } from './resolve.ts';

/** A spec was written for another site when it has this many links into its site, and at most this share works here. */
const foreign = { links: 10, working: 0.1 };

const placeOf = ({ file, line }: Location): string => `${file}:${line}`;
const isBroken = ({ code }: Diagnostic): boolean => code === 'broken-link' || code === 'broken-markdown-link';

/** Replaces the broken links of each spec that was written for another site with one warning. */
export function foldForeignLinks(diagnostics: Diagnostic[], site: LinkSite): Diagnostic[] {
  if (!diagnostics.some(isBroken)) return diagnostics;
  const folded = new Set<string>();
  const warnings = [...linksBySpec(site)].flatMap(([file, links]) => {
    const broken = [...links.values()].filter(({ works }) => !works);
    const [first] = broken;
    if (!first || links.size < foreign.links || links.size - broken.length > links.size * foreign.working) return [];
    for (const link of broken) folded.add(placeOf(link));
    const message = `${file} seems written for another site: ${broken.length} of its links, such as "${first.url}", lead nowhere here, so they are shown as text.`;
    return [warning('foreign-links', first, message, 'Set its "linkBase" in site.config.ts to the URL of that site.')];
  });
  return [...diagnostics.filter((one) => !(isBroken(one) && folded.has(placeOf(one)))), ...warnings];
}

/** Each spec's links into the site, once for each place where one is written. */
function linksBySpec(site: LinkSite): Map<string, Map<string, Reference & { works: boolean }>> {
  const specs: ReturnType<typeof linksBySpec> = new Map();
  for (const page of [...site.tables.values()].flatMap((table) => [...table.pages.values()])) {
    if (page.kind !== 'reference' || page.edition.sources.config.onBrokenLinks === 'ignore') continue;
    const links = remember(specs, page.source.file, () => new Map());
    for (const reference of page.references) {
      const { url, file } = reference;
      if (/^([a-z][a-z\d+.-]*:|\/\/|#|$)/i.test(url) || file.startsWith('site.config.')) continue;
      const works = resolveReference(reference, { site, edition: page.edition, page }).target.url !== undefined;
      // A link to a part of the reference itself works on any site, so it says nothing.
      if (!works || !url.includes('#')) links.set(`${placeOf(reference)} ${url}`, { ...reference, works });
    }
  }
  return specs;
}
