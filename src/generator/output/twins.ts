import { addTo } from '../../shared/groups.ts';
import { perObject } from '../../shared/memo.ts';
import { fingerprintOf } from '../hash.ts';
import { literal } from '../markdown/write.ts';
import { fileOf, type OutputFile } from '../output-file.ts';
import { buildId } from '../package.ts';
import type { LocalSite } from '../site/assemble.ts';
import { cardsAsMarkdown } from '../site/pages/cards.ts';
import type { ResolvedPage } from '../site/resolve-page.ts';
import { isListed } from './sitemap.ts';

function byReadingOrder(a: ResolvedPage, b: ResolvedPage): number {
  return (a.plan.place?.order ?? Number.MAX_SAFE_INTEGER) - (b.plan.place?.order ?? Number.MAX_SAFE_INTEGER);
}

/** Each page's Markdown twin, and the two files of llmstxt.org, which list what the sitemap does of the latest version. */
export function twinFiles({ edition, view, pages }: LocalSite): OutputFile[] {
  const { urls } = edition;
  const textOf = perObject((page: ResolvedPage) => page.markdown());
  const twinned = pages.filter(({ frame }) => frame.markdownUrl);
  const twins = twinned.map((page) => ({
    path: urls.twinFile(page.plan.route),
    key: fingerprintOf(buildId, page.textKey),
    content: () => textOf(page),
    source: page.plan.source,
  }));

  const sections = new Map<string, ResolvedPage[]>();
  for (const page of twinned.filter((one) => one.plan.edition.version.isLatest && isListed(one))) {
    const item = page.site.navbar[page.frame.activeNavbarItem ?? -1];
    const title = item && 'label' in item ? item.label : view.title;
    addTo(sections, title, page);
  }
  const absolute = (url: string): string => urls.absolute(url) ?? url;
  const head = `# ${literal(view.title)}\n\n${view.tagline ? `> ${literal(view.tagline)}\n\n` : ''}`;
  const lists = [...sections].map(([title, members]) => {
    const links = members.sort(byReadingOrder).map(({ plan, frame }) => ({
      label: plan.title,
      url: absolute(frame.markdownUrl ?? ''),
      description: plan.description,
    }));
    return `## ${literal(title)}\n\n${cardsAsMarkdown(links)}\n`;
  });
  const ordered = [...sections.values()].flat();
  const full: OutputFile = {
    path: urls.localFile('llms-full.txt'),
    key: fingerprintOf(
      buildId,
      head,
      ordered.map((page) => page.textKey),
    ),
    content: () =>
      head + ordered.map((page) => `---\n\nURL: ${absolute(page.frame.url)}\n\n${textOf(page)}`).join('\n'),
  };
  return [...twins, fileOf(urls.localFile('llms.txt'), head + lists.join('\n')), full];
}
