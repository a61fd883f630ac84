import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { type Diagnostic, error } from '../diagnostics.ts';
import type { PublicFile } from '../gate/output.ts';
import type { OutputFile } from '../output-file.ts';
import type { Progress } from '../progress.ts';
import type { Pool } from '../tasks/pool.ts';
import { commit } from './commit.ts';
import { findOwnFiles, idOf, type Manifest, manifestName, readManifest } from './manifest.ts';
import { stage } from './stage.ts';
import { withWorkspace } from './workspace.ts';

export interface PublishOptions {
  root: string;
  out: string;
  /** Whether a file that is already there with the same key is kept. */
  reuse: boolean;
  pool: Pool;
  progress: Progress;
  /** More files, which take time to list. Threads write the others meanwhile. */
  later(): Promise<PublicFile[]>;
  /** Asked last, once every file is staged, with the bytes of each by its path. */
  approve(sizes: Map<string, number>): Promise<boolean>;
}

export interface Published {
  written: number;
  diagnostics: Diagnostic[];
}

/** Makes the output folder hold `files`: all of them, or else nothing changes. No other code writes there. */
export function publish(files: PublicFile[], options: PublishOptions): Promise<Published> {
  return withWorkspace(options.out, {
    at: { file: relative(options.root, options.out) },
    onWait: () => options.progress('Waiting for another build'),
    work: (folder) => stageAndCommit(files, folder, options),
    onFailure: (fault) => ({ written: 0, diagnostics: [fault] }),
  });
}

async function stageAndCommit(files: OutputFile[], work: string, options: PublishOptions): Promise<Published> {
  const { root, out, reuse, pool, progress } = options;
  const before = readManifest(out);
  const present = findOwnFiles(out, before);
  const builtAt = statSync(join(out, manifestName), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const after: Manifest = new Map();
  const sizes = new Map<string, number>();
  const isStale = ({ path, key }: OutputFile): boolean => {
    const id = idOf(path);
    // A host's checkout may have its own, and only its presence counts.
    if (path === '.nojekyll' && !present.has(id) && existsSync(join(out, path))) return false;
    after.set(id, key);
    const kept = reuse && present.has(id) && before.get(id) === key ? statSync(join(out, path)) : undefined;
    if (!kept || kept.mtimeMs > builtAt) return true;
    present.delete(id);
    sizes.set(path, kept.size);
    return false;
  };

  const staged = join(work, 'site');
  mkdirSync(staged);
  let written = 0;
  async function stageStale(all: OutputFile[], onProgress: Progress): Promise<Diagnostic[]> {
    const stale = all.filter(isStale);
    const result = await stage(stale, staged, pool, onProgress);
    for (const [index, { path }] of stale.entries()) sizes.set(path, result.sizes[index] ?? 0);
    written += stale.length;
    return result.diagnostics;
  }
  const [first, later] = [stageStale(files, progress), options.later()];
  // Nothing may end the build while a thread is still writing.
  await Promise.allSettled([first, later]);
  const diagnostics = [...(await first), ...(await stageStale(await later, () => {}))];
  if (diagnostics.length > 0 || !(await options.approve(sizes))) return { written: 0, diagnostics };
  const obstacle = commit({ out, work, staged, outgoing: [...present.values()], before, after });
  if (!obstacle) return { written, diagnostics };
  const at = { file: relative(root, join(out, obstacle)) };
  const message = 'The site needs this path, but Gatefold did not write what is there.';
  const remedy = `Move or delete it. If an earlier build wrote it, ${manifestName} has been changed: empty the folder.`;
  return { written: 0, diagnostics: [error('unsafe-output', at, message, remedy)] };
}
