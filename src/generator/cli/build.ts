import { type BuildOptions, build } from '../commands/build.ts';
import { tuneForOneRun } from './engine.ts';
import { createDisplay } from './progress.ts';
import { count, paint, printDiagnostics, shownPath, tally } from './report.ts';

export async function buildCommand(
  site: string,
  { audience, ...options }: BuildOptions & { audience?: string[] },
): Promise<number> {
  tuneForOneRun();
  const { progress, clear } = createDisplay();
  const { ok, out, diagnostics, pages, files, written } = await build({
    ...options,
    site,
    audiences: audience,
    onProgress: progress,
  });
  clear();
  printDiagnostics(diagnostics, site);
  const faults = tally(diagnostics);
  if (!ok) {
    console.error(`${paint('error', 'The build failed')} with ${faults}. The output folder is unchanged.`);
    return 1;
  }
  const seconds = (performance.now() / 1000).toFixed(2);
  const summary = `${count(pages, 'page')}${audience ? ` for ${audience.join(' and ')}` : ''} into ${shownPath(out)} in ${seconds} s (${written} of ${count(files, 'file')} written)`;
  console.log(`${paint('success', 'Built', process.stdout)} ${summary}${faults && `, with ${faults}`}.`);
  return 0;
}
