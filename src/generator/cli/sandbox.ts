import { resolve } from 'node:path';
import { createSandbox } from '../../shared/sandbox/index.ts';
import { hasErrors } from '../diagnostics.ts';
import { readRoutedSpecs } from '../load/routed.ts';
import { realPath } from '../paths.ts';
import type { Address } from '../server/listen.ts';
import { startSandbox } from '../server/sandbox.ts';
import { withProgress } from './progress.ts';
import { printDiagnostics } from './report.ts';
import { untilStopped } from './servers.ts';

export async function sandboxCommand(
  site: string,
  options: Address & { rateLimit?: number; audience?: string[] },
): Promise<number> {
  const { documents, diagnostics } = await withProgress((progress) => {
    progress('Reading');
    return readRoutedSpecs(realPath(resolve(site)), options.audience);
  });
  printDiagnostics(diagnostics, site);
  if (hasErrors(diagnostics)) return 1;
  const sandbox = createSandbox(documents, { rateLimit: options.rateLimit });
  return untilStopped('The sandbox answers with example data at', startSandbox(sandbox, options));
}
