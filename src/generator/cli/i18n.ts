import { resolve } from 'node:path';
import { syncTranslations, type TranslationStatus, translationStatus } from '../commands/i18n/commands.ts';
import { count, printDiagnostics, shownPath } from './report.ts';

const states = ['missing', 'stale', 'orphaned'] as const;

function printTotals({ locales, findings }: TranslationStatus): void {
  if (locales.length === 0) console.log('The site has one locale. Add others to "locales" in site.config.ts.');
  for (const locale of locales) {
    const own = findings.filter((finding) => finding.locale === locale);
    const totals = states.map((state) => `${own.filter((finding) => finding.state === state).length} ${state}`);
    console.log(`${locale}: ${own.length === 0 ? 'up to date' : totals.join(', ')}`);
  }
}

export async function statusCommand(site: string, { strict }: { strict?: boolean }): Promise<number> {
  const status = await translationStatus(site);
  printDiagnostics(status.diagnostics, site);
  if (status.diagnostics.length > 0) return 1;
  for (const { state, file, line, entry, source } of status.findings) {
    const place = shownPath(resolve(site, file)) + (line ? `:${line}` : '');
    console.log(`${state.padEnd(9)}${[place, entry, source].filter(Boolean).join('  ')}`.replace(/\p{Cc}/gu, ' '));
  }
  printTotals(status);
  return strict && status.findings.length > 0 ? 1 : 0;
}

export async function syncCommand(site: string, { accept }: { accept?: boolean | string[] }): Promise<number> {
  const { written, diagnostics } = await syncTranslations(site, accept);
  printDiagnostics(diagnostics, site);
  if (diagnostics.length > 0) return 1;
  for (const file of written) console.log(`Wrote ${shownPath(resolve(site, file))}`);
  console.log(`Updated ${count(written.length, 'file')}.`);
  printTotals(await translationStatus(site));
  return 0;
}
