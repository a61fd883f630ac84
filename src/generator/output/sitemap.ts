import { fileOf, type OutputFile } from '../output-file.ts';
import type { ResolvedPage } from '../site/resolve-page.ts';
import type { Urls } from '../urls.ts';
import { escapeXml } from '../xml.ts';

/** The sitemap protocol's limit for one file. */
const urlsPerFile = 50_000;

function xml(root: string, entries: string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</${root}>\n`;
}

/** Whether crawlers are told of a page. */
export function isListed({ plan, frame }: ResolvedPage): boolean {
  return !frame.noindex && plan.sitemap !== false && (plan.unversioned || !plan.edition.version.isUnreleased);
}

/** A sitemap holds absolute URLs, so a site with no `url` has none. */
export function sitemapFiles(pages: ResolvedPage[], urls: Urls): OutputFile[] {
  if (urls.absolute('') === undefined) return [];
  const entries = pages.filter(isListed).map(({ frame, plan }) => {
    const lastmod = plan.lastModified ? `<lastmod>${plan.lastModified}</lastmod>` : '';
    return `<url><loc>${escapeXml(frame.canonicalUrl ?? '')}</loc>${lastmod}<changefreq>weekly</changefreq><priority>0.5</priority></url>\n`;
  });
  if (entries.length <= urlsPerFile) return [fileOf('sitemap.xml', xml('urlset', entries))];
  const parts = Array.from({ length: Math.ceil(entries.length / urlsPerFile) }, (_, index) =>
    fileOf(`sitemap-${index + 1}.xml`, xml('urlset', entries.slice(index * urlsPerFile, (index + 1) * urlsPerFile))),
  );
  const index = parts.map(
    ({ path }) => `<sitemap><loc>${escapeXml(urls.absolute(urls.file(path)) ?? '')}</loc></sitemap>\n`,
  );
  return [fileOf('sitemap.xml', xml('sitemapindex', index)), ...parts];
}

export function robotsFile(urls: Urls): OutputFile {
  const sitemap = urls.absolute(urls.file('sitemap.xml'));
  return fileOf('robots.txt', `User-agent: *\nAllow: /\n${sitemap ? `\nSitemap: ${sitemap}\n` : ''}`);
}
