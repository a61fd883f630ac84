import { resolve } from 'node:path';
import { lazy, remember } from '../../../shared/memo.ts';
import type { Diagnostic } from '../../diagnostics.ts';
import { wordsOf } from '../../i18n/units/pieces.ts';
import type { Unit } from '../../i18n/units/unit.ts';
import { realPath } from '../../paths.ts';
import { mapCounting, type Progress } from '../../progress.ts';
import { type Contents, finishWriting, writeAll } from '../write.ts';
import { reviewSite } from './review-site.ts';
import { writeXliff } from './xliff-write.ts';

export interface Exported {
  locale: string;
  /** Absent when there is nothing to translate. */
  file?: string;
  units: number;
  words: number;
}

/** Counting is slow, and every locale has the same texts. */
function wordCounter(language: string): (units: Unit[]) => number {
  const segmenter = lazy(() => new Intl.Segmenter(language, { granularity: 'word' }));
  const counts = new Map<string, number>();
  const count = (text: string): number => [...segmenter().segment(text)].filter((one) => one.isWordLike).length;
  return (units) => units.reduce((sum, { source }) => sum + remember(counts, wordsOf(source), count), 0);
}

/** Writes `<locale>.xlf` for each locale that has something missing or stale, or with `all` for every text. */
export async function exportTranslations(
  site: string,
  { out, all = false }: { out: string; all?: boolean },
  progress: Progress,
): Promise<{ exported: Exported[]; diagnostics: Diagnostic[] }> {
  const { language, locales, diagnostics } = await reviewSite(realPath(resolve(site)), progress);
  const countWords = wordCounter(language);
  const folder = realPath(resolve(out));
  const contents: Contents = new Map();
  const exported = locales.map(({ locale, reviews, terms }): Exported => {
    const units = mapCounting(`Exporting ${locale}:`, reviews, progress, (review) => review.units())
      .flat()
      .filter(({ state }) => all || state !== 'current');
    if (units.length > 0) contents.set(`${locale}.xlf`, writeXliff(units, [language, locale], terms));
    const file = units.length > 0 ? resolve(folder, `${locale}.xlf`) : undefined;
    return { locale, file, units: units.length, words: countWords(units) };
  });
  if (contents.size === 0) return { exported, diagnostics };
  const earlier = await finishWriting(folder);
  return {
    exported,
    diagnostics: earlier.diagnostics.length > 0 ? earlier.diagnostics : await writeAll(folder, contents),
  };
}
