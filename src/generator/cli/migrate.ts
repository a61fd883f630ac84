import { join } from 'node:path';
import { migrate } from '../commands/migrate/migrate.ts';
import { reportName } from '../commands/migrate/report.ts';
import { hasErrors } from '../diagnostics.ts';
import { createDisplay } from './progress.ts';
import { count, printDiagnostics, tally } from './report.ts';

export async function migrateCommand(from: string, { to }: { to: string }): Promise<number> {
  const display = createDisplay();
  const { refusals, notes, diagnostics, pages } = await migrate(from, to, display.progress);
  display.clear();
  printDiagnostics([...refusals, ...notes], from);
  if (refusals.length > 0) return 1;
  printDiagnostics(
    diagnostics.filter(({ severity }) => severity === 'error'),
    to,
  );
  const left = notes.length > 0 ? `${count(notes.length, 'thing')} to look at` : 'nothing left behind';
  console.log(
    `Moved ${count(pages, 'page')} to ${to}, with ${left}. A check finds ${tally(diagnostics) || 'no problems'}.`,
  );
  console.log(`The report and the next steps are in ${join(to, reportName)}.`);
  return hasErrors(diagnostics) ? 1 : 0;
}
