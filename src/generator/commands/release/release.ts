import { resolve } from 'node:path';
import { stringifyJson } from '../../../shared/openapi.ts';
import { applyPolicy, type Diagnostic, error } from '../../diagnostics.ts';
import type { LocatedChange } from '../../diff/index.ts';
import { diffSite } from '../../diff/site.ts';
import type { Sources } from '../../load/sources.ts';
import { withoutComments } from '../../openapi/comments.ts';
import { realPath } from '../../paths.ts';
import { planSite } from '../../plan.ts';
import type { Progress } from '../../progress.ts';
import { recordedSpecsFolder, recordFile, releasesFolder } from '../../releases/layout.ts';
import { readReleases } from '../../releases/read.ts';
import { createSession, keepResults } from '../../session.ts';
import { openCache } from '../../tasks/cache.ts';
import { readSiteSpecs } from '../diff/diff.ts';
import { type Contents, finishWriting, writeAll } from '../write.ts';
import { everybody, joinViews } from './audiences.ts';
import { recordText } from './record.ts';
import { keepShown, readShown, type Shown, shownFile, shownNames } from './shown.ts';

export interface Released {
  /** Absent when nothing was recorded. */
  changes?: LocatedChange[];
  /** The release before it. */
  base?: string;
  diagnostics: Diagnostic[];
}

/** Records today's specs and the changes since the last release, whole or not at all. `date` is YYYY-MM-DD. */
export async function release(site: string, name: string, date: string, progress: Progress): Promise<Released> {
  const root = realPath(resolve(site));
  const earlier = await finishWriting(root);
  if (earlier.diagnostics.length > 0) return { diagnostics: earlier.diagnostics };
  const session = createSession(openCache(root).entries);
  const diagnostics: Diagnostic[] = [];
  /** Nothing is recorded of a site that does not build. */
  const sourcesFor = async (audiences: string[]): Promise<Sources | undefined> => {
    const { plan, diagnostics: all } = await planSite(root, {
      session,
      progress,
      audiences,
      include: { name: 'current' },
    });
    if (plan) keepResults(session, plan.runner.used);
    diagnostics.push(...applyPolicy(all, plan?.sources.config ?? {}, false).filter((one) => one.severity === 'error'));
    return diagnostics.length === 0 ? plan?.sources : undefined;
  };
  const sources = await sourcesFor([]);
  if (!sources) return { diagnostics };

  const { releases } = readReleases(sources.folder, sources.viewer);
  if (earlier.finished.includes(recordFile(name)))
    return { changes: releases[0]?.changes, base: releases[1]?.name, diagnostics };
  const refuse = (file: string, message: string, remedy: string): Released => ({
    diagnostics: [error('invalid-release', { file }, message, remedy)],
  });
  const twin = sources.folder.names(releasesFolder).find((other) => other.toLowerCase() === name.toLowerCase());
  if (twin) {
    const remedy = 'Choose another name. To record the last release again, keep its notes and delete this folder.';
    return refuse(`${releasesFolder}/${twin}`, 'This release exists already.', remedy);
  }
  progress('Comparing');
  const whole = await readSiteSpecs(root, { audiences: 'all' }, diagnostics);
  if (!whole) return { diagnostics };
  const contents: Contents = new Map();
  for (const { id, now } of whole.pairs) {
    if (now)
      contents.set(`${recordedSpecsFolder(name)}/${id}.json`, `${stringifyJson(withoutComments(now.document), 1)}\n`);
  }
  if (contents.size === 0) return refuse('specs', 'The site has no spec to release.', 'Add one to specs/.');

  const shownBefore = whole.base === undefined ? {} : readShown(sources.folder, whole.base);
  const shown: Shown = {};
  const views = new Map<string, LocatedChange[]>();
  for (const audience of [everybody, ...sources.config.audiences]) {
    const audiences = audience === everybody ? [] : [audience];
    const seen = audience === everybody ? sources : await sourcesFor(audiences);
    const specs = sources.config.audiences.length === 0 ? whole : await readSiteSpecs(root, { audiences }, diagnostics);
    if (!seen || !specs) return { diagnostics };
    const pairs = specs.pairs.map((pair) => {
      const [key, names] = [`${audience}/${pair.id}`, shownNames(seen, pair.id)];
      if (names) shown[key] = names;
      return { ...pair, narrow: keepShown(pair.old ? shownBefore[key] : [], names) };
    });
    views.set(audience, whole.base === undefined ? [] : diffSite(pairs, date));
  }
  const changes = joinViews(views, () => diffSite(whole.pairs, date));
  if (Object.keys(shown).length > 0) contents.set(shownFile(name), `${JSON.stringify(shown, null, 1)}\n`);
  contents.set(recordFile(name), recordText(Math.floor(releases[0]?.order ?? 0) + 1, date, changes));
  const faults = await writeAll(root, contents);
  return faults.length > 0 ? { diagnostics: faults } : { changes, base: whole.base, diagnostics: [] };
}
