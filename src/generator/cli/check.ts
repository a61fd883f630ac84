import { type CheckOptions, check } from '../commands/check.ts';
import { hasErrors } from '../diagnostics.ts';
import { tuneForOneRun } from './engine.ts';
import { createDisplay } from './progress.ts';
import { type Format, printDiagnostics, tally } from './report.ts';

export async function checkCommand(
  site: string,
  { format, ...options }: CheckOptions & { format: Format },
): Promise<number> {
  tuneForOneRun();
  const display = format === 'text' ? createDisplay() : undefined;
  const diagnostics = await check({ ...options, site, onProgress: display?.progress });
  display?.clear();
  printDiagnostics(diagnostics, site, format, process.stdout);
  if (format !== 'json') console.log(`Found ${tally(diagnostics) || 'no problems'}.`);
  return hasErrors(diagnostics) ? 1 : 0;
}
