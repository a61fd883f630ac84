import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { fingerprint } from '../hash.ts';
import { rename } from '../rename.ts';
import { workName } from './manifest.ts';

export const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A workspace untouched for this long was left by a killed build, even if some process now has its id. */
const abandonedAfterMs = 60_000;

interface Workspace {
  path: string;
  release(): void;
}

/** Removes a folder if it is empty. */
export function prune(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}

function isAbandoned(path: string, name: string, host: string): boolean {
  const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - touched > abandonedAfterMs) return true;
  const [owner, pid] = name.split('.');
  try {
    if (owner === host) process.kill(Number(pid), 0);
    return false;
  } catch (cause) {
    return (cause as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/**
 * A folder for this build's unfinished files, which is also its lock on the output folder: a build goes on only
 * while it sees no other's. Signal handlers run between tasks, so a signal never cuts a synchronous commit short.
 */
async function claimWorkspace(out: string, onWait?: () => void): Promise<Workspace> {
  const parent = join(out, workName);
  const host = fingerprint(hostname());
  const own = `${host}.${process.pid}.${randomUUID()}`;
  const path = join(parent, own);
  const created = mkdirSync(out, { recursive: true });
  for (let attempt = 0; ; attempt++) {
    mkdirSync(path, { recursive: true });
    const others = readdirSync(parent).filter((name) => name !== own);
    const abandoned = others.filter((name) => isAbandoned(join(parent, name), name, host));
    for (const name of abandoned) rmSync(join(parent, name), { recursive: true, force: true });
    if (abandoned.length === others.length) break;
    rmdirSync(path);
    if (attempt === 0) onWait?.();
    await setTimeout(50 + Math.random() * 100);
  }
  const heartbeat = setInterval(() => utimesSync(path, new Date(), new Date()), 5000);
  function remove(folder: string): void {
    clearInterval(heartbeat);
    for (const signal of signals) process.off(signal, stop);
    rmSync(folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 20 });
    if (prune(parent) && created) prune(out);
  }
  function stop(signal: NodeJS.Signals): void {
    // A program that handles the signal itself decides whether the build goes on.
    if (process.listenerCount(signal) > 1) return;
    // Other threads are still writing. Under a new name, the folder gets no more files while it is being removed.
    rename(path, `${path}.stopped`);
    remove(`${path}.stopped`);
    process.kill(process.pid, signal);
  }
  for (const signal of signals) process.on(signal, stop);
  return { path, release: () => remove(path) };
}

interface Writing<Result> {
  /** What a failure is reported against. */
  at: Location;
  /** Hears that another command has the folder. */
  onWait?(): void;
  /** `folder` is for unfinished files, and is removed afterwards. */
  work(folder: string): Promise<Result>;
  /** Gives the result when the system refuses a step, as on a full disk. */
  onFailure(fault: Diagnostic): Result;
}

/** Runs `work` while no other command writes to `target`. */
export async function withWorkspace<Result>(
  target: string,
  { at, onWait, work, onFailure }: Writing<Result>,
): Promise<Result> {
  try {
    const workspace = await claimWorkspace(target, onWait);
    try {
      return await work(workspace.path);
    } finally {
      workspace.release();
    }
  } catch (cause) {
    const { syscall, message } = cause as NodeJS.ErrnoException;
    if (!syscall) throw cause;
    const remedy =
      "Check the folder's permissions, the disk's free space and the length of the name, and run the command again.";
    return onFailure(error('write-failed', at, `The files cannot be written: ${message}.`, remedy));
  }
}
