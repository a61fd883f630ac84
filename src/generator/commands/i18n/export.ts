import { resolve } from 'node:path';
import type { Diagnostic } from '../../diagnostics.ts';
import { wordsOf } from '../../i18n/units/pieces.ts';
import type { Unit } from '../../i18n/units/unit.ts';
import { realPath } from '../../paths.ts';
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

function countWords(units: Unit[], language: string): number {
  const segmenter = new Intl.Segmenter(language, { granularity: 'word' });
  const count = ({ source }: Unit): number =>
    [...segmenter.segment(wordsOf(source))].filter((one) => one.isWordLike).length;
  return units.reduce((sum, unit) => sum + count(unit), 0);
}

/** Writes `<locale>.xlf` for each locale that has something missing or stale, or with `all` for every text. */
export async function exportTranslations(
  site: string,
  { out, all = false }: { out: string; all?: boolean },
): Promise<{ exported: Exported[]; diagnostics: Diagnostic[] }> {
  const { language, locales, diagnostics } = await reviewSite(realPath(resolve(site)));
  const folder = realPath(resolve(out));
  const contents: Contents = new Map();
  const exported = locales.map(({ locale, reviews, terms }): Exported => {
    const units = reviews.flatMap((review) => review.units()).filter(({ state }) => all || state !== 'current');
    if (units.length > 0) contents.set(`${locale}.xlf`, writeXliff(units, [language, locale], terms));
    const file = units.length > 0 ? resolve(folder, `${locale}.xlf`) : undefined;
    return { locale, file, units: units.length, words: countWords(units, language) };
  });
  if (contents.size === 0) return { exported, diagnostics };
  const earlier = await finishWriting(folder);
  return {
    exported,
    diagnostics: earlier.diagnostics.length > 0 ? earlier.diagnostics : await writeAll(folder, contents),
  };
}
