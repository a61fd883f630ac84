import { resolve } from 'node:path';
import { isVersionName, snapshot } from '../commands/snapshot/snapshot.ts';
import { withProgress } from './progress.ts';
import { count, printDiagnostics, shownPath } from './report.ts';

export async function snapshotCommand(name: string, site: string, { docs }: { docs?: string }): Promise<number> {
  if (!isVersionName(name)) {
    console.error(
      `${JSON.stringify(name)} cannot name a version. Use letters, digits, ".", "_" and "-", and not "next" or "current".`,
    );
    return 2;
  }
  const {
    files,
    folder = '',
    unlistedIn = [],
    diagnostics,
  } = await withProgress((progress) => snapshot(site, name, progress, docs));
  printDiagnostics(diagnostics, site);
  if (files.length === 0) {
    console.error('No snapshot was made.');
    return 1;
  }
  console.log(`Froze ${count(files.length, 'file')} in ${shownPath(resolve(site, folder))}.`);
  for (const setting of unlistedIn) console.log(`Add "${name}" to "${setting}" in site.config.ts to publish it.`);
  return 0;
}
