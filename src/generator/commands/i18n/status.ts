import { resolve } from 'node:path';
import type { Diagnostic } from '../../diagnostics.ts';
import { keepsTo } from '../../i18n/terms.ts';
import { joinPieces } from '../../i18n/units/pieces.ts';
import type { Unit } from '../../i18n/units/unit.ts';
import { realPath } from '../../paths.ts';
import { mapCounting, type Progress } from '../../progress.ts';
import { isGuideFile } from '../../sources/layout.ts';
import type { Finding, Review } from './review.ts';
import { type LocaleReview, reviewSite } from './review-site.ts';

/** A text that is new, or that has changed since it was translated. `line` is in the original. */
export interface ChangedText {
  line?: number;
  previous?: string;
  source: string;
}

/** A current translation that does not use the listed translation of a term. `line` is in `file`. */
export interface Departure {
  locale: string;
  file: string;
  line?: number;
  context: string;
  term: string;
  expected: string[];
  translation: string;
}

export interface TranslationStatus {
  /** Those after the default. */
  locales: string[];
  findings: (Finding & { changes?: ChangedText[] })[];
  departures: Departure[];
  diagnostics: Diagnostic[];
}

function changedText({ line, previous, source }: Unit): ChangedText {
  return { line, previous: previous && joinPieces(previous), source: joinPieces(source) };
}

function findingsOf({ file, findings, units }: Review): TranslationStatus['findings'] {
  const changed = findings.some(({ state }) => state === 'stale')
    ? units().filter(({ state }) => state !== 'current')
    : [];
  const byKey = new Map(changed.map((unit) => [unit.context, [unit]]));
  return findings.map((finding) => {
    const own = isGuideFile(file) ? changed : byKey.get(finding.entry ?? '');
    return finding.state === 'stale' ? { ...finding, changes: own?.map(changedText) } : finding;
  });
}

function departuresOf({ locale, reviews, terms }: LocaleReview): Departure[] {
  return (terms.all.length > 0 ? reviews : []).flatMap(({ file, units }) =>
    units().flatMap(({ state, source, translation, context, line }) => {
      if (state !== 'current' || !translation) return [];
      const at = { locale, file, line: isGuideFile(file) ? undefined : line, context };
      const departed = terms.usedIn(source).filter((term) => !keepsTo(term, translation));
      return departed.map(({ term, translations }) => ({
        ...at,
        term,
        expected: translations,
        translation: joinPieces(translation),
      }));
    }),
  );
}

/** Lists what is missing, stale or orphaned, and where a translation departs from the site's terms. */
export async function translationStatus(site: string, progress: Progress): Promise<TranslationStatus> {
  const { locales, diagnostics } = await reviewSite(realPath(resolve(site)), progress);
  const reviews = locales.flatMap((locale) => locale.reviews);
  return {
    locales: locales.map(({ locale }) => locale),
    findings: mapCounting('Comparing', reviews, progress, findingsOf).flat(),
    departures: locales.flatMap(departuresOf),
    diagnostics,
  };
}
