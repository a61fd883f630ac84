import { resolve } from 'node:path';
import { currentVersion, defaultSet, type GuideSet } from '../../config/sets.ts';
import { applyPolicy, type Diagnostic, error } from '../../diagnostics.ts';
import { suggest } from '../../nearest.ts';
import { realPath } from '../../paths.ts';
import { type Plan, type PlanOptions, planSite } from '../../plan.ts';
import type { Progress } from '../../progress.ts';
import { createSession, keepResults } from '../../session.ts';
import { listSnapshots, snapshotPrefix } from '../../sources/versions.ts';
import { openCache } from '../../tasks/cache.ts';
import { finishWriting, writeAll } from '../write.ts';
import { checkFrozenSpecs } from './audiences.ts';
import { snapshotContents } from './contents.ts';

export interface Snapshot {
  /** The files written. None when there are errors. */
  files: string[];
  folder?: string;
  /** The settings that list the versions by hand, and so must gain this one. */
  unlistedIn?: string[];
  diagnostics: Diagnostic[];
}

/** A name is a folder and part of a URL. Today's guides are `next` in URLs, and `current` in the settings. */
export function isVersionName(name: string): boolean {
  return /^[\p{L}\p{N}]([\p{L}\p{N}._-]{0,62}[\p{L}\p{N}])?$/u.test(name) && !/^(?:next|current)$/i.test(name);
}

/** The plan for every audience at once, if that and the public site are free of errors. */
async function soundPlan(root: string, options: PlanOptions): Promise<{ plan?: Plan; errors: Diagnostic[] }> {
  const { plan, diagnostics } = await planSite(root, { ...options, audiences: 'all' });
  if (plan) keepResults(options.session, plan.runner.used);
  if (plan?.sources.config.audiences.length) diagnostics.push(...(await planSite(root, options)).diagnostics);
  // A frozen translation can no longer be brought up to date, nor compared with what it was made from.
  const errors = applyPolicy(diagnostics, plan?.sources.config ?? {}, false)
    .map((one): Diagnostic => (one.code === 'translation-withheld' ? { ...one, severity: 'error' } : one))
    .filter((one) => one.severity === 'error');
  return { plan: errors.length === 0 ? plan : undefined, errors };
}

function settingsToEdit({ versions, onlyIncludeVersions }: GuideSet): string[] {
  return [...(Array.isArray(versions) ? ['versions'] : []), ...(onlyIncludeVersions ? ['onlyIncludeVersions'] : [])];
}

/** Freezes one set of guides, with all that its pages show, as a version. It is made whole or not at all. */
export async function snapshot(
  site: string,
  typedName: string,
  progress: Progress,
  setId = defaultSet,
): Promise<Snapshot> {
  const root = realPath(resolve(site));
  const name = typedName.normalize();
  const earlier = await finishWriting(root);
  if (earlier.diagnostics.length > 0) return { files: [], diagnostics: earlier.diagnostics };
  const session = createSession(openCache(root).entries);
  const { plan, errors } = await soundPlan(root, { session, progress, include: { name: currentVersion, setId } });
  if (!plan) return { files: [], diagnostics: errors };
  const { folder, versions, locate } = plan.sources;
  const refuse = (file: string, message: string, remedy: string): Snapshot => ({
    files: [],
    diagnostics: [error('invalid-version', { file }, message, remedy)],
  });
  const today = versions.find(({ set }) => set.id === setId);
  if (!today) {
    const ids = [...new Set(versions.map(({ set }) => set.id))];
    const remedy = suggest(setId, ids, `The sets are ${ids.join(', ')}.`);
    return refuse(locate([]).file, `No set of guides has the id "${setId}".`, remedy);
  }
  const owner = setId === defaultSet ? undefined : setId;
  const prefix = snapshotPrefix(name, owner);
  const made = { folder: prefix, unlistedIn: settingsToEdit(today.set), diagnostics: [] };
  if (earlier.finished.includes(`${prefix}version.json`)) return { ...made, files: earlier.finished };
  const twin = folder.names('versions').find((other) => `versions/${other}/`.toLowerCase() === prefix.toLowerCase());
  if (twin) return refuse(`versions/${twin}`, 'This version exists already.', 'Choose another name, or delete it.');
  const hasReference = !owner && Object.values(today.specs).some(({ route }) => route !== undefined);
  if (today.guides.length === 0 && !hasReference)
    return refuse(today.set.contentDir, 'There are no guides to freeze.', 'Add a guide.');

  const order = Math.max(0, ...listSnapshots(folder, owner, []).map((version) => version.order)) + 1;
  progress('Freezing');
  const files = await snapshotContents(plan, today, { prefix, order });
  const leaks = checkFrozenSpecs(plan.sources, files, prefix);
  if (leaks.length > 0) return { files: [], diagnostics: leaks };
  // A snapshot that the site cannot be built with is taken back.
  const again = { session: createSession(session.cache), progress, include: { name, setId } };
  const diagnostics = await writeAll(root, files, async () => (await soundPlan(root, again)).errors);
  return diagnostics.length > 0 ? { files: [], diagnostics } : { ...made, files: [...files.keys()] };
}
