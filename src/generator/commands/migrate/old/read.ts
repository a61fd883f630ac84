import { basename } from 'node:path';
import { parseData } from '../../../data/index.ts';
import { type Diagnostic, error, unreadableFile } from '../../../diagnostics.ts';
import { readText } from '../../../sources/text.ts';

/** A file of the old site that cannot be read. It is thrown, since the site's own scripts may be what imports it. */
export class UnreadableFile extends Error {
  /** Its `file` is absolute. */
  diagnostic: Diagnostic;
  constructor(diagnostic: Diagnostic) {
    super(diagnostic.message);
    this.diagnostic = diagnostic;
  }
}

export function readOldText(file: string): string {
  const source = readText(basename(file), file);
  if (source.text !== undefined) return source.text;
  throw new UnreadableFile(unreadableFile({ file }, source));
}

export function readOldJson(file: string): unknown {
  const text = readOldText(file);
  try {
    return JSON.parse(text);
  } catch {
    const empty = error('invalid-json', { file }, 'This file is empty.', 'Restore it, or delete it.');
    throw new UnreadableFile(parseData(file, text).diagnostics[0] ?? empty);
  }
}
