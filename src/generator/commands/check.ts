import { resolve } from 'node:path';
import { applyPolicy, type Diagnostic } from '../diagnostics.ts';
import { checkFiles } from '../output/host-limits.ts';
import { contentOf } from '../output-file.ts';
import { realPath } from '../paths.ts';
import { planSite } from '../plan.ts';
import type { Progress } from '../progress.ts';
import { createSession } from '../session.ts';
import { openCache } from '../tasks/cache.ts';
import type { Kept } from './keeps/keeps.ts';

export interface CheckOptions {
  site?: string;
  strict?: boolean;
  /** Also crawls the rendered site with linkinator, on loopback. */
  crawl?: boolean;
  /** Also requests each outside link. */
  external?: boolean;
  /** The folder of an earlier build, or a sitemap file. Each of its URLs and anchors must still answer. */
  keeps?: string;
  /** Hears how many were compared. */
  onKept?(kept: Kept): void;
  onProgress?: Progress;
}

export async function check({
  site = '.',
  strict = false,
  crawl,
  external = false,
  keeps,
  onKept,
  onProgress: progress,
}: CheckOptions = {}): Promise<Diagnostic[]> {
  const root = realPath(resolve(site));
  const { plan, diagnostics } = await planSite(root, { session: createSession(openCache(root).entries), progress });
  if (!plan) return applyPolicy(diagnostics, {}, strict);
  // Only a site's own components can fail to render.
  if (plan.theme.customised) for (const file of plan.files) contentOf(file, diagnostics);
  // Nothing is rendered for its size, so only copied files are weighed.
  const sizes = new Map(plan.site.assets.map(({ path, bytes }) => [path, bytes]));
  diagnostics.push(...checkFiles(plan.files, sizes, plan.sources.config));
  if (plan.sources.config.locales.length > 1)
    diagnostics.push(...(await import('./i18n/check.ts')).checkTranslations(plan));
  if (keeps !== undefined) {
    const { kept, diagnostics: lost } = (await import('./keeps/keeps.ts')).checkKeeps(plan, root, keeps);
    for (const each of lost) diagnostics.push(each);
    if (kept) onKept?.(kept);
  }
  if (crawl || external) progress?.('Crawling');
  const crawled = crawl || external ? await (await import('../server/crawl.ts')).crawlSite(plan, external) : [];
  return applyPolicy([...diagnostics, ...crawled, ...(await plan.sources.validation)], plan.sources.config, strict);
}
