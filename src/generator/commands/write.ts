import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Diagnostic, error } from '../diagnostics.ts';
import { fingerprint } from '../hash.ts';
import { prune, signals, withWorkspace } from '../output/workspace.ts';
import { realPath } from '../paths.ts';
import { rename } from '../rename.ts';
import { journalName, type PendingFile, pendingFiles, pendingName } from '../sources/pending.ts';

/** New contents, by path in the site folder. Text has LF line ends, and takes those of the file that it replaces. */
export type Contents = Map<string, string | Uint8Array>;

/** Looks at the site once the files are in place. If it finds a fault, they are taken back. */
export type Verify = () => Promise<Diagnostic[]>;

/**
 * The one way in which a command changes a user's files: all of them, or none. It writes the new contents aside, then
 * commits to them with one rename, then moves each into place. A failure puts the old files back. After a kill,
 * either nothing has changed or `finishWriting` moves the rest.
 */
export function writeAll(root: string, contents: Contents, verify?: Verify): Promise<Diagnostic[]> {
  return withLock(root, async (work) => {
    const files = stage(root, work, contents);
    rename(join(work, 'new'), join(root, pendingName));
    const undo = (): void => takeBack(root, work, files);
    for (const signal of signals) process.prependOnceListener(signal, undo);
    try {
      for (const file of files) moveIn(root, file);
      const faults = (await verify?.()) ?? [];
      if (faults.length > 0) undo();
      else discardJournal(root, work);
      return faults;
    } catch (cause) {
      undo();
      throw cause;
    } finally {
      for (const signal of signals) process.off(signal, undo);
    }
  });
}

/** Completes the work of a command that was killed. Call it before reading files that will be rewritten. */
export async function finishWriting(root: string): Promise<{ finished: string[]; diagnostics: Diagnostic[] }> {
  const finished: string[] = [];
  if (!existsSync(join(root, pendingName))) return { finished, diagnostics: [] };
  const diagnostics = await withLock(root, async (work) => {
    const files = pendingFiles(root);
    const edited = files.filter(({ file, replaces }) => {
      const path = join(root, file);
      return existsSync(path) && fingerprint(readFileSync(path)) !== replaces;
    });
    if (edited.length > 0) return edited.map(conflict);
    for (const file of files) moveIn(root, file);
    finished.push(...files.map(({ file }) => file));
    discardJournal(root, work);
    return [];
  });
  return { finished, diagnostics };
}

function conflict({ file, staged }: PendingFile): Diagnostic {
  const message = 'A command was stopped before it rewrote this file, and the file has been edited since.';
  const remedy = `Copy what this file lacks from ${pendingName}/${staged}, delete that, and run the command again.`;
  return error('unfinished-write', { file }, message, remedy);
}

function withLock(root: string, work: (folder: string) => Promise<Diagnostic[]>): Promise<Diagnostic[]> {
  return withWorkspace(root, { at: { file: '.' }, work, onFailure: (fault) => [fault] });
}

/** Writes the new contents and the journal to `work/new`, and a copy of each old file to `work/old`. */
function stage(root: string, work: string, contents: Contents): PendingFile[] {
  for (const folder of ['new', 'old']) mkdirSync(join(work, folder));
  const files = [...contents].map(([file, content], index): PendingFile => {
    const [path, staged] = [join(root, file), `${index}`];
    if (!existsSync(path)) {
      writeFileSync(join(work, 'new', staged), content);
      return { file, staged };
    }
    const old = readFileSync(path);
    const text = typeof content === 'string' && old.includes('\r\n') ? content.replaceAll('\n', '\r\n') : content;
    for (const [folder, data] of Object.entries({ new: text, old })) {
      // Flushed, or a power cut could leave an empty file in place of the only copy.
      writeFileSync(join(work, folder, staged), data, { flush: true });
      chmodSync(join(work, folder, staged), statSync(path).mode);
    }
    return { file, staged, replaces: fingerprint(old) };
  });
  writeFileSync(join(work, 'new', journalName), JSON.stringify(files), { flush: true });
  return files;
}

function moveIn(root: string, { file, staged }: PendingFile): void {
  const target = realPath(join(root, file));
  mkdirSync(dirname(target), { recursive: true });
  rename(join(root, pendingName, staged), target);
}

/** Each new content goes back to the pending folder first, so a kill during this leaves work that can be finished. */
function takeBack(root: string, work: string, files: PendingFile[]): void {
  for (const { file, staged, replaces } of files) {
    const [target, pending] = [realPath(join(root, file)), join(root, pendingName, staged)];
    if (!existsSync(pending)) {
      rename(target, pending);
      if (replaces) rename(join(work, 'old', staged), target);
    }
    for (let folder = dirname(target); folder !== root && (!existsSync(folder) || prune(folder)); ) {
      folder = dirname(folder);
    }
  }
  discardJournal(root, work);
}

function discardJournal(root: string, work: string): void {
  if (existsSync(join(root, pendingName))) rename(join(root, pendingName), join(work, 'done'));
}
