import { resolve } from 'node:path';
import { isVersionName, snapshot } from '../commands/snapshot/snapshot.ts';
import { count, printDiagnostics, shownPath } from './report.ts';

export async function snapshotCommand(name: string, site: string): Promise<number> {
  if (!isVersionName(name)) {
    console.error(
      `${JSON.stringify(name)} cannot name a version. Use letters, digits, ".", "_" and "-", and not "next".`,
    );
    return 2;
  }
  const { files, needsListing, diagnostics } = await snapshot(site, name);
  printDiagnostics(diagnostics, site);
  if (files.length === 0) {
    console.error('No snapshot was made.');
    return 1;
  }
  console.log(`Froze ${count(files.length, 'file')} in ${shownPath(resolve(site, 'versions', name))}.`);
  if (needsListing) console.log(`Add "${name}" to "versions" in site.config.ts to publish it.`);
  return 0;
}
