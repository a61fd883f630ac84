import { posix } from 'node:path';
import { type Diagnostic, error } from '../diagnostics.ts';
import { admit, type PublicFile } from '../gate/output.ts';
import { fingerprintOf } from '../hash.ts';
import { fileOf, type OutputFile } from '../output-file.ts';
import { buildId } from '../package.ts';
import type { LoadedTheme } from '../render/theme.ts';
import type { PageJob } from '../render/thread-page.ts';
import type { LocalSite, Site } from '../site/assemble.ts';
import type { ResolvedPage } from '../site/resolve-page.ts';
import { oauthCallbackFiles } from './oauth-callback.ts';
import { patternScript, redirectFiles } from './redirects.ts';
import { robotsFile, sitemapFiles } from './sitemap.ts';
import { twinFiles } from './twins.ts';

function pageFiles(
  { edition: { urls }, pages, notFound }: LocalSite,
  theme: LoadedTheme,
  notFoundScripts: OutputFile[],
): OutputFile[] {
  const scripts = [...notFoundScripts.map(({ path }) => urls.file(path)), ...notFound.site.scripts];
  const html = (path: string, page: ResolvedPage): OutputFile => ({
    path,
    key: fingerprintOf(theme.key, page.key),
    content: () => theme.renderPage(page.page(), page.site),
    job: (thread): PageJob => ({
      theme: thread.share(theme, () => ({ server: theme.server })),
      site: thread.share(page.site, () => page.site),
      page: page.pageFor(thread),
    }),
    home: page.plan.home,
    source: page.plan.source,
  });
  const downloads = new Map<string, OutputFile>();
  for (const { plan, textKey, download } of pages) {
    for (const file of plan.downloads ?? []) {
      const { path } = file;
      if (!downloads.has(path))
        downloads.set(path, {
          path: urls.localFile(path),
          key: fingerprintOf(buildId, textKey, path),
          content: () => download(file),
          source: plan.source,
        });
    }
  }
  return [
    ...downloads.values(),
    html(urls.localFile('404.html'), { ...notFound, key: notFound.key + scripts, site: { ...notFound.site, scripts } }),
    ...pages.map((page) => html(urls.pageFile(page.plan.route), page)),
  ];
}

/** Paths are compared without case, since the site must be the same on every file system. */
function dropClashes(files: OutputFile[], diagnostics: Diagnostic[]): OutputFile[] {
  const byPath = new Map<string, OutputFile>();
  const report = (file: OutputFile, twin: OutputFile): void => {
    const [blamed, other] = file.source ? [file, twin] : [twin, file];
    const paths =
      file.path === twin.path
        ? `both be written to ${file.path}`
        : `be written to ${blamed.path} and ${other.path}, which one folder cannot always hold`;
    const message = `This and ${other.source?.file ?? 'a generated file'} would ${paths}.`;
    diagnostics.push(error('duplicate-route', blamed.source ?? { file: file.path }, message, 'Rename one of them.'));
  };
  for (const file of files) {
    const twin = byPath.get(file.path.toLowerCase());
    if (!twin) byPath.set(file.path.toLowerCase(), file);
    else if (twin.key !== file.key || twin.path !== file.path) report(file, twin);
  }
  for (const [path, file] of byPath) {
    const twin = byPath.get(posix.dirname(path));
    if (twin) report(file, twin);
  }
  return [...byPath.values()];
}

/** Every file of the site but its search indexes. Nothing is rendered until a file's content is asked for. */
export function siteFiles(site: Site, theme: LoadedTheme, diagnostics: Diagnostic[]): PublicFile[] {
  const urls = site.locales[0]?.edition.urls;
  const copied = site.assets.filter(({ path }) => path !== '_redirects');
  const copiedPaths = new Set(copied.map(({ path }) => path));
  const crawlers = urls
    ? [
        ...sitemapFiles(
          site.locales.flatMap(({ pages }) => pages),
          urls,
        ),
        robotsFile(urls),
      ]
    : [];
  // Without it, GitHub Pages runs a published branch through Jekyll, which turns the Markdown twins into pages.
  const noJekyll = fileOf('.nojekyll', '');
  // A site's own robots.txt or llms.txt takes the place of ours.
  const replaceable = [...crawlers, noJekyll, ...site.locales.flatMap(twinFiles), ...oauthCallbackFiles(site)].filter(
    ({ path }) => !copiedPaths.has(path),
  );
  const scripts = [patternScript(site) ?? []].flat();
  const pages = site.locales.flatMap((local) => pageFiles(local, theme, scripts));
  // Other threads work from the end of the list, and pages are what they can make by themselves.
  const files = [...replaceable, ...theme.files, ...scripts, ...copied, ...pages];
  const redirects = redirectFiles(site, theme, files, diagnostics);
  return admit(dropClashes([...files, ...redirects], diagnostics), diagnostics);
}
