import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Diagnostic, error } from '../../diagnostics.ts';
import { isInside, realPath } from '../../paths.ts';
import type { Finding } from './review.ts';
import { reviewSite } from './review-site.ts';

export interface TranslationStatus {
  /** Those after the default. */
  locales: string[];
  findings: Finding[];
  diagnostics: Diagnostic[];
}

/** Lists what is missing, stale or orphaned. */
export async function translationStatus(site: string): Promise<TranslationStatus> {
  const { locales, reviews, diagnostics } = await reviewSite(realPath(resolve(site)));
  return { locales, findings: reviews.flatMap((review) => review.findings), diagnostics };
}

/**
 * Brings the catalogues up to date, and gives the files that it wrote. `accept` marks translations as current: all,
 * or those in the given files and folders, which are found from the current folder or the site's.
 */
export async function syncTranslations(
  site: string,
  accept: boolean | string[] = false,
): Promise<{ written: string[]; diagnostics: Diagnostic[] }> {
  const root = realPath(resolve(site));
  const { reviews, diagnostics } = await reviewSite(root);
  const names = (typed: string, file: string): boolean =>
    [resolve(typed), resolve(root, typed)].some((path) =>
      isInside(realPath(path).normalize(), join(root, file).normalize()),
    );
  const listed = Array.isArray(accept) && diagnostics.length === 0 ? accept : [];
  for (const typed of listed.filter((path) => !reviews.some(({ file }) => names(path, file)))) {
    const remedy = 'Name a file or a folder under locales/.';
    diagnostics.push(error('not-a-translation', { file: '.' }, `"${typed}" is not a translation.`, remedy));
  }
  if (diagnostics.length > 0) return { written: [], diagnostics };

  const changes = reviews.flatMap(({ file, synced }) => {
    const text = synced(accept === true || listed.some((typed) => names(typed, file)));
    return text === undefined ? [] : [{ file, text }];
  });
  for (const { file, text } of changes) replaceFile(realPath(join(root, file)), text);
  return { written: changes.map(({ file }) => file), diagnostics };
}

/** Keeps the file's line ends, and never leaves it half written. */
function replaceFile(path: string, text: string): void {
  const crlf = existsSync(path) && readFileSync(path).includes('\r\n');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.tmp`, crlf ? text.replaceAll('\n', '\r\n') : text);
  renameSync(`${path}.tmp`, path);
}
