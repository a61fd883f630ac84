import { type CheckOptions, check } from '../commands/check.ts';
import type { Kept } from '../commands/keeps/keeps.ts';
import { hasErrors } from '../diagnostics.ts';
import { tuneForOneRun } from './engine.ts';
import { createDisplay } from './progress.ts';
import { count, type Format, printDiagnostics, tally } from './report.ts';

export async function checkCommand(
  site: string,
  { format, audience, ...options }: CheckOptions & { format: Format; audience?: string[] },
): Promise<number> {
  tuneForOneRun();
  const display = createDisplay(format === 'text' ? process.stdout : process.stderr);
  let summary = '';
  const onKept = ({ urls, lostUrls, anchors, lostAnchors }: Kept): void => {
    const share = (all: number, lost: number, noun: string): string =>
      `${(all - lost).toLocaleString('en')} of ${count(all, noun)}`;
    summary = `Kept ${share(urls, lostUrls, 'URL')}${anchors ? ` and ${share(anchors, lostAnchors, 'anchor')}` : ''}. `;
  };
  const diagnostics = await check({ ...options, site, audiences: audience, onKept, onProgress: display.progress });
  display.clear();
  printDiagnostics(diagnostics, site, format, process.stdout);
  if (format !== 'json') console.log(`${summary}Found ${tally(diagnostics) || 'no problems'}.`);
  return hasErrors(diagnostics) ? 1 : 0;
}
