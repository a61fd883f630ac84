import { join, resolve } from 'node:path';
import { applyPolicy, type Diagnostic, hasErrors } from '../diagnostics.ts';
import type { PublicFile } from '../gate/output.ts';
import { checkDestination } from '../output/destination.ts';
import { checkFiles } from '../output/host-limits.ts';
import { publish } from '../output/publish.ts';
import { buildSearchIndex } from '../output/search.ts';
import { realPath } from '../paths.ts';
import { planSite } from '../plan.ts';
import type { Progress } from '../progress.ts';
import { createSession } from '../session.ts';
import { openCache } from '../tasks/cache.ts';
import { createPool, type Pool } from '../tasks/pool.ts';

export interface BuildOptions {
  /** The site folder. The default is the current one. */
  site?: string;
  /** The output folder. The default is `out` in the site folder. */
  out?: string;
  /** `false` neither reads nor writes the cache, and writes every file. */
  cache?: boolean;
  /** Turns warnings into errors. */
  strict?: boolean;
  /** Also includes what is marked for these audiences. */
  audiences?: string[];
  onProgress?: Progress;
}

export interface BuildResult {
  /** Whether the site was written. If not, the output folder is as it was. */
  ok: boolean;
  out: string;
  diagnostics: Diagnostic[];
  pages: number;
  files: number;
  /** How many of the files were new or changed. */
  written: number;
}

export async function build(options: BuildOptions = {}): Promise<BuildResult> {
  const pool = createPool();
  try {
    return await buildOn(pool, options);
  } finally {
    pool.close();
  }
}

async function buildOn(
  pool: Pool,
  { site = '.', out: given, cache = true, strict = false, audiences, onProgress: progress = () => {} }: BuildOptions,
): Promise<BuildResult> {
  const root = realPath(resolve(site));
  const out = realPath(resolve(given ?? join(root, 'out')));
  const stored = cache ? openCache(root) : undefined;
  const session = { ...createSession(stored?.entries), pool };
  const { plan, diagnostics } = await planSite(root, { session, progress, audiences });
  const failed = { ok: false, out, pages: 0, files: 0, written: 0 };
  if (!plan) return { ...failed, diagnostics: applyPolicy(diagnostics, {}, strict) };

  const { config, validation } = plan.sources;
  const unsafe = checkDestination(root, out, config);
  const judge = (...more: Diagnostic[][]): Diagnostic[] =>
    applyPolicy([diagnostics, unsafe, ...more].flat(), config, strict);
  const sound = !hasErrors(judge());
  const searches = sound && config.search ? plan.site.locales.flatMap((local) => local.searches) : [];
  let files = plan.files;
  const later = async (): Promise<PublicFile[]> => {
    const indexes = (await Promise.all(searches.map((search) => buildSearchIndex(search, pool)))).flat();
    files = [...files, ...indexes];
    return indexes;
  };
  let overLimits: Diagnostic[] = [];
  const approve = async (sizes: Map<string, number>): Promise<boolean> => {
    overLimits = checkFiles(files, sizes, config);
    return !hasErrors(judge(await validation, overLimits));
  };
  const published = sound
    ? await publish(plan.files, { root, out, reuse: cache, pool, progress, later, approve })
    : { written: 0, diagnostics: [] };

  const all = judge(await validation, overLimits, published.diagnostics);
  if (unsafe.length === 0) stored?.save(plan.runner.used);
  if (hasErrors(all)) return { ...failed, diagnostics: all };
  const pages = plan.site.locales.reduce((sum, local) => sum + local.pages.length, 0);
  return { ok: true, out, diagnostics: all, pages, files: files.length, written: published.written };
}
