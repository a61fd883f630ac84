import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Diagnostic, error } from '../diagnostics.ts';

/** While a command rewrites a site's files, this folder holds their new contents and the journal that lists them. */
export const pendingName = '.gatefold-pending';
export const journalName = 'journal.json';

export interface PendingFile {
  /** Relative to the site folder. */
  file: string;
  /** The name of its new content in the pending folder. It is moved from there into place. */
  staged: string;
  /** A fingerprint of the content that it replaces, if there was any. */
  replaces?: string;
}

/** The files that a command has still to move into place. */
export function pendingFiles(root: string): PendingFile[] {
  const journal = join(root, pendingName, journalName);
  const all: PendingFile[] = existsSync(journal) ? JSON.parse(readFileSync(journal, 'utf8')) : [];
  return all.filter(({ staged }) => existsSync(join(root, pendingName, staged)));
}

/** A site that is half rewritten must not be published. */
export function checkPending(root: string): Diagnostic[] {
  const message = 'A command was stopped before it wrote this file.';
  return pendingFiles(root)
    .slice(0, 1)
    .map(({ file }) => error('unfinished-write', { file }, message, 'Run that command again, and it will finish.'));
}
