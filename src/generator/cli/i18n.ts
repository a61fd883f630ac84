import { resolve } from 'node:path';
import type { Finding } from '../commands/i18n/review.ts';
import type { SiteReview } from '../commands/i18n/review-site.ts';
import { type TranslationStatus, translationStatus } from '../commands/i18n/status.ts';
import { syncTranslations } from '../commands/i18n/sync.ts';
import { hasErrors } from '../diagnostics.ts';
import { withProgress } from './progress.ts';
import { count, printDiagnostics, shownPath } from './report.ts';

const oneLocale = 'The site has one locale. Add others to "locales" in site.config.ts.';
const states = ['missing', 'stale', 'orphaned'] as const;

function printTotals({ locales, findings }: { locales: string[]; findings: Finding[] }): void {
  if (locales.length === 0) console.log(oneLocale);
  for (const locale of locales) {
    const own = findings.filter((finding) => finding.locale === locale);
    const totals = states.map((state) => `${own.filter((finding) => finding.state === state).length} ${state}`);
    console.log(`${locale}: ${own.length === 0 ? 'up to date' : totals.join(', ')}`);
  }
}

function printReview({ locales }: SiteReview): void {
  const findings = locales.flatMap(({ reviews }) => reviews.flatMap((review) => review.findings));
  printTotals({ locales: locales.map(({ locale }) => locale), findings });
}

function printStatus(status: TranslationStatus, site: string): void {
  const print = (state: string, ...parts: (string | undefined)[]): void =>
    console.log(`${state.padEnd(9)}${parts.filter(Boolean).join('  ')}`.replace(/\p{Cc}/gu, ' '));
  const place = (file: string, line?: number): string => shownPath(resolve(site, file)) + (line ? `:${line}` : '');
  for (const { state, file, line, entry, source, changes = [] } of status.findings) {
    print(state, place(file, line), entry, source);
    // With no earlier text on record, every paragraph would be listed.
    for (const change of changes.length <= 20 ? changes : []) {
      if (change.previous !== undefined) print('', `- ${change.previous}`);
      print('', `+ ${change.source}`);
    }
    if (changes.length > 20) print('', `${changes.length} texts to look at`);
  }
  for (const { file, line, context, term, expected } of status.departures) {
    print('term', place(file, line), context, `"${term}" is not translated as ${expected.join(' or ')}`);
  }
  printTotals(status);
}

export async function statusCommand(
  site: string,
  { strict, format }: { strict?: boolean; format: string },
): Promise<number> {
  const status = await withProgress((progress) => translationStatus(site, progress));
  if (format === 'json') console.log(JSON.stringify(status, null, 2));
  else if (status.diagnostics.length > 0) printDiagnostics(status.diagnostics, site);
  else printStatus(status, site);
  return status.diagnostics.length > 0 || (strict && status.findings.length > 0) ? 1 : 0;
}

export async function exportCommand(site: string, options: { out: string; all?: boolean }): Promise<number> {
  const { exportTranslations } = await import('../commands/i18n/export.ts');
  const { exported, diagnostics } = await withProgress((progress) => exportTranslations(site, options, progress));
  printDiagnostics(diagnostics, site);
  if (diagnostics.length > 0) return 1;
  if (exported.length === 0) console.log(oneLocale);
  for (const { locale, file, units, words } of exported) {
    console.log(
      `${locale}: ${file ? `${count(units, 'unit')}, ${count(words, 'word')}, in ${shownPath(file)}` : 'nothing to translate'}`,
    );
  }
  return 0;
}

export async function importCommand(file: string, site: string): Promise<number> {
  const { importTranslations } = await import('../commands/i18n/import.ts');
  const { written, applied, diagnostics, after } = await withProgress((progress) =>
    importTranslations(file, site, progress),
  );
  printDiagnostics(diagnostics, site);
  if (hasErrors(diagnostics)) return 1;
  for (const name of written) console.log(`Wrote ${shownPath(resolve(site, name))}`);
  console.log(
    `Applied ${count(applied, 'unit')}${diagnostics.length > 0 ? `, and refused ${diagnostics.length}` : ''}.`,
  );
  if (after) printReview(after);
  return diagnostics.length > 0 ? 1 : 0;
}

export async function syncCommand(site: string, { accept }: { accept?: boolean | string[] }): Promise<number> {
  const { written, diagnostics, after } = await withProgress((progress) => syncTranslations(site, progress, accept));
  printDiagnostics(diagnostics, site);
  if (diagnostics.length > 0) return 1;
  for (const file of written) console.log(`Wrote ${shownPath(resolve(site, file))}`);
  console.log(`Updated ${count(written.length, 'file')}.`);
  if (after) printReview(after);
  return 0;
}
