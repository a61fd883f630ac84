import { resolve } from 'node:path';
import { applyPolicy, type Diagnostic, error } from '../../diagnostics.ts';
import { realPath } from '../../paths.ts';
import { type Plan, planSite } from '../../plan.ts';
import { createSession } from '../../session.ts';
import { listVersions, snapshotFormat } from '../../sources/versions.ts';
import { finishWriting, writeAll } from '../write.ts';
import { snapshotContents } from './contents.ts';

export interface Snapshot {
  /** The files written. None when there are errors. */
  files: string[];
  /** Whether the site lists its versions by hand, and so must add this one. */
  needsListing?: boolean;
  diagnostics: Diagnostic[];
}

/** A name is a folder and part of a URL. `next` is where today's guides are served. */
export function isVersionName(name: string): boolean {
  return /^[\p{L}\p{N}]([\p{L}\p{N}._-]{0,62}[\p{L}\p{N}])?$/u.test(name) && name.toLowerCase() !== 'next';
}

async function soundPlan(root: string): Promise<{ plan?: Plan; errors: Diagnostic[] }> {
  const { plan, diagnostics } = await planSite(root, { session: createSession() });
  const errors = applyPolicy(diagnostics, plan?.sources.config ?? {}, false).filter((one) => one.severity === 'error');
  return { plan: errors.length === 0 ? plan : undefined, errors };
}

/** Freezes today's guides as a docs version, whole or not at all. */
export async function snapshot(site: string, name: string): Promise<Snapshot> {
  const root = realPath(resolve(site));
  const earlier = await finishWriting(root);
  if (earlier.diagnostics.length > 0) return { files: [], diagnostics: earlier.diagnostics };
  const { plan, errors } = await soundPlan(root);
  if (!plan) return { files: [], diagnostics: errors };
  const { folder, config, versions } = plan.sources;
  const [prefix, needsListing] = [`versions/${name}/`, config.versions !== undefined];
  if (earlier.finished.includes(`${prefix}version.json`))
    return { files: earlier.finished, needsListing, diagnostics: [] };
  const refuse = (file: string, message: string, remedy: string): Snapshot => ({
    files: [],
    diagnostics: [error('invalid-version', { file }, message, remedy)],
  });
  const twin = folder.names('versions').find((other) => other.toLowerCase() === name.normalize().toLowerCase());
  if (twin) return refuse(`versions/${twin}`, 'This version exists already.', 'Choose another name, or delete it.');
  if (!versions[0]?.guides.length) return refuse(config.contentDir, 'There are no guides to freeze.', 'Add a guide.');

  const contents = await snapshotContents(plan, prefix);
  const order = Math.max(0, ...listVersions(folder).versions.map((version) => version.order)) + 1;
  contents.set('version.json', `${JSON.stringify({ format: snapshotFormat, order }, null, 2)}\n`);
  const files = new Map([...contents].map(([path, content]) => [prefix + path, content]));
  // A snapshot that the site cannot be built with is taken back.
  const diagnostics = await writeAll(root, files, async () => (await soundPlan(root)).errors);
  return diagnostics.length > 0 ? { files: [], diagnostics } : { files: [...files.keys()], needsListing, diagnostics };
}
