import { resolve } from 'node:path';
import { applyPolicy, type Diagnostic, faultKey } from '../diagnostics.ts';
import { checkFiles } from '../output/host-limits.ts';
import { contentOf } from '../output-file.ts';
import { realPath } from '../paths.ts';
import { type Plan, planSite } from '../plan.ts';
import type { Progress } from '../progress.ts';
import { createSession, keepResults } from '../session.ts';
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
  /** Checks only the build for these audiences. */
  audiences?: string[];
  onProgress?: Progress;
}

/** Checks the public site and then each audience's, or else only the build for the given `audiences`. */
export async function check({
  site = '.',
  strict = false,
  audiences,
  ...options
}: CheckOptions = {}): Promise<Diagnostic[]> {
  const root = realPath(resolve(site));
  const session = createSession(openCache(root).entries);
  const { plan, diagnostics } = await planSite(root, { session, progress: options.onProgress, audiences });
  if (!plan) return applyPolicy(diagnostics, {}, strict);
  const { config } = plan.sources;
  const found = [...diagnostics, ...(await checkPlan(plan, options))];
  if (config.locales.length > 1) found.push(...(await import('./i18n/check.ts')).checkTranslations(plan));
  if (options.keeps !== undefined) {
    const { kept, diagnostics: lost } = (await import('./keeps/keeps.ts')).checkKeeps(plan, root, options.keeps);
    for (const each of lost) found.push(each);
    if (kept) options.onKept?.(kept);
  }
  keepResults(session, plan.runner.used);
  // A fault that builds share is listed once, and any other says which build has it.
  for (const name of audiences ? [] : config.audiences) {
    const known = new Set(found.map(faultKey));
    const own = await planSite(root, { session, progress: options.onProgress, audiences: [name], reported: found });
    for (const fault of [...own.diagnostics, ...(own.plan ? await checkPlan(own.plan, options) : [])])
      if (!known.has(faultKey(fault)))
        found.push({ ...fault, message: `${fault.message} This is in the build for "${name}".` });
  }
  return applyPolicy(found, config, strict);
}

/** The faults of one build, beyond those that planning it found. */
async function checkPlan(plan: Plan, { crawl, external = false, onProgress }: CheckOptions): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  // Only a site's own components can fail to render.
  if (plan.theme.customised) for (const file of plan.files) contentOf(file, diagnostics);
  // Nothing is rendered for its size, so only copied files are weighed.
  const sizes = new Map(plan.site.assets.map(({ path, bytes }) => [path, bytes]));
  diagnostics.push(...checkFiles(plan.files, sizes, plan.sources.config));
  if (crawl || external) onProgress?.('Crawling');
  const crawled = crawl || external ? await (await import('../server/crawl.ts')).crawlSite(plan, external) : [];
  return [...diagnostics, ...crawled, ...(await plan.sources.validation)];
}
