import { type Diagnostic, error } from '../diagnostics.ts';
import type { OutputFile } from '../output-file.ts';
import type { Refusal } from './names.ts';

declare const admitted: unique symbol;

/** Only `admit` makes one, and nothing else is written or served. */
export type PublicFile = OutputFile & { [admitted]: true };

/** The folders that the manual tells hosts to cache for ever. */
const cachedForEver = /^assets\/(?:theme|files|calls)\//;

/** Gatefold's own hashes, or esbuild's. A folder may have one for all that it holds. */
const namedByContent = /[-/](?:[0-9a-f]{10,}|[A-Z0-9]{8})(?:\.[^/.]+)*$|-[0-9a-f]{10,}\//;

function refusePath(path: string): Refusal | undefined {
  if (/(?:^|\/)(?:\.\.?|\.git)(?:\/|$)|^\.gatefold-/i.test(path))
    return { problem: `No file of a site may be written to ${path}.`, remedy: 'Give it another name or route.' };
  if (!cachedForEver.test(path) || namedByContent.test(path)) return undefined;
  return {
    problem: `This would be published at ${path}, where browsers keep each file for a year and miss any change.`,
    remedy: 'Move it to another folder, or end its name with a hash of its content.',
  };
}

/** The last step of the gate, which every output file passes. A copied file has passed `judgeCopy` before. */
export function admit(files: OutputFile[], diagnostics: Diagnostic[]): PublicFile[] {
  return files.filter((file): file is PublicFile => {
    const refusal = refusePath(file.path);
    if (refusal)
      diagnostics.push(error('reserved-path', file.source ?? { file: file.path }, refusal.problem, refusal.remedy));
    return !refusal;
  });
}
