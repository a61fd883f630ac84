import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { realPath } from '../paths.ts';
import { type DevReport, startDev } from '../server/dev.ts';
import type { Address } from '../server/listen.ts';
import { createDisplay } from './progress.ts';
import { printDiagnostics, tally } from './report.ts';
import { untilStopped } from './servers.ts';

export async function devCommand(
  site: string,
  { audience, ...address }: Address & { audience?: string[] },
): Promise<number> {
  if (!existsSync(site)) {
    console.error(`The site folder ${site} does not exist. Correct the path, or run "gatefold init".`);
    return 1;
  }
  const { progress, clear } = createDisplay();
  const report = ({ diagnostics, milliseconds }: DevReport): void => {
    clear();
    printDiagnostics(diagnostics, site);
    const faults = tally(diagnostics);
    if (milliseconds > 0) console.log(`Built in ${Math.round(milliseconds)} ms${faults && `, with ${faults}`}.`);
  };
  const server = startDev(realPath(resolve(site)), address, { report, progress, audiences: audience }).finally(clear);
  return untilStopped('Watching for changes. The site is at', server);
}
