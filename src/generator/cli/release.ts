import { resolve } from 'node:path';
import { isDay } from '../../shared/openapi/sunset.ts';
import { today } from '../commands/diff/diff.ts';
import { release } from '../commands/release/release.ts';
import { isReleaseName, recordFile } from '../releases/layout.ts';
import { changesAsText, tallyChanges } from './changes.ts';
import { withProgress } from './progress.ts';
import { printDiagnostics, shownPath } from './report.ts';

export async function releaseCommand(
  typed: string,
  site: string,
  { date = today() }: { date?: string },
): Promise<number> {
  const name = typed.normalize();
  if (!isReleaseName(name)) {
    console.error(`${JSON.stringify(name)} cannot name a release. Use letters, digits, ".", "_", "+" and "-".`);
    return 2;
  }
  if (!isDay(date)) {
    console.error(`${JSON.stringify(date)} is not a date. Write it as YYYY-MM-DD, such as ${today()}.`);
    return 2;
  }
  const { changes, base, diagnostics } = await withProgress((progress) => release(site, name, date, progress));
  printDiagnostics(diagnostics, site);
  if (!changes) {
    console.error('No release was recorded.');
    return 1;
  }
  process.stdout.write(
    changesAsText(
      changes.filter(({ level }) => level === 'breaking'),
      site,
    ),
  );
  console.log(`Recorded ${name}, ${base === undefined ? 'the first release' : `with ${tallyChanges(changes, base)}`}.`);
  console.log(`Review ${shownPath(resolve(site, recordFile(name)))}, add your notes, and commit its folder.`);
  return 0;
}
