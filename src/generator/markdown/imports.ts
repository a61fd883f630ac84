import { error, type Location } from '../diagnostics.ts';
import { limits } from '../limits.ts';
import { importCandidates } from '../sources/frozen-paths.ts';
import { isGuideFile } from '../sources/layout.ts';
import { mayHoldOnlyBlock } from './audiences/stray.ts';
import { tooLarge } from './refusal.ts';
import type { ParseContext, Source } from './source.ts';

/** Each use costs at least this much of the size limit, so that tiny partials cannot multiply for long. */
const leastBytes = 1024;

/** A file that a guide imports. It counts towards the page's size. */
export function readImport(source: Source, path: string, at: Location): { file: string; text: string } | undefined {
  const { context } = source;
  const { folders = { prefix: '', content: 'content/', translated: 'content' } } = context;
  const [typed = path, ...others] = importCandidates(folders, source.file, path);
  const exists = (candidate: string): boolean => context.read?.(candidate).text !== undefined;
  const file = (others.length > 0 && [typed, ...others].find(exists)) || typed;
  const found = context.read?.(file);
  if (found?.text === undefined) {
    const message = `The import "${path}" cannot be used. ${found?.problem ?? ''}`;
    context.diagnostics.push(error('missing-partial', at, message, found?.remedy ?? 'Correct the import.'));
    return undefined;
  }
  addBytes(context, Math.max(leastBytes, Buffer.byteLength(found.text)), at);
  return { file, text: found.text };
}

/** The text of a file that a guide shows as code. Nothing filters it, so it may have no block for an audience. */
export function readVerbatim(source: Source, path: string, at: Location): string {
  const found = readImport(source, path, at);
  if (!found || !isGuideFile(found.file) || !mayHoldOnlyBlock(found.text)) return found?.text ?? '';
  const message = `The import "${path}" cannot be used. It has an "only" block, which would be shown as typed.`;
  source.context.diagnostics.push(
    error('missing-partial', at, message, 'Import it as a partial, or show another file.'),
  );
  return '';
}

export function addBytes(context: ParseContext, bytes: number, at: Location): void {
  context.bytes += bytes;
  if (context.bytes > limits.guideBytes) throw tooLarge(at);
}
