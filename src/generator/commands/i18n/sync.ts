import { join, resolve } from 'node:path';
import { type Diagnostic, error } from '../../diagnostics.ts';
import { isInside, realPath } from '../../paths.ts';
import { mapCounting, type Progress } from '../../progress.ts';
import { finishWriting, writeAll } from '../write.ts';
import { reviewSite, type SiteReview } from './review-site.ts';

/**
 * Brings the catalogues up to date, and gives the files that it wrote and the review `after` that. `accept` marks translations as current: all,
 * or those in the given files and folders, which are found from the current folder or the site's.
 */
export async function syncTranslations(
  site: string,
  progress: Progress,
  accept: boolean | string[] = false,
): Promise<{ written: string[]; diagnostics: Diagnostic[]; after?: SiteReview }> {
  const root = realPath(resolve(site));
  const earlier = await finishWriting(root);
  if (earlier.diagnostics.length > 0) return { written: [], diagnostics: earlier.diagnostics };
  const { locales, diagnostics, again } = await reviewSite(root, progress);
  const reviews = locales.flatMap((locale) => locale.reviews);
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

  const changes = mapCounting('Updating', reviews, progress, ({ file, rewrite }) =>
    rewrite({ accept: accept === true || listed.some((typed) => names(typed, file)) }),
  ).flat();
  const failures = changes.length > 0 ? await writeAll(root, new Map(changes)) : [];
  const written = failures.length > 0 ? [] : changes.map(([file]) => file);
  return { written: [...new Set([...earlier.finished, ...written])], diagnostics: failures, after: again() };
}
