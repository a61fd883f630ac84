import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../hash.ts';
import { rename } from '../rename.ts';

/** Marks a folder as Gatefold's, and lists the files that Gatefold wrote there. */
export const manifestName = '.gatefold-manifest';

/** Holds each running build's unfinished files. */
export const workName = '.gatefold-work';

/** File keys by `idOf(path)`. An empty key marks a file of ours whose content is unknown. */
export type Manifest = Map<string, string>;

/** The manifest is published with the site, so it must not reveal the paths of unlisted pages. */
export function idOf(path: string): string {
  return fingerprint(path.normalize());
}

export function readManifest(out: string): Manifest {
  const file = join(out, manifestName);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean) : [];
  return new Map(lines.map((line) => [line.slice(0, 20), line.slice(21)]));
}

/** Whether the manifest lists nothing, or is not as a build left it. */
export function isDamaged(out: string): boolean {
  const text = readFileSync(join(out, manifestName), 'utf8').replaceAll('\r\n', '\n');
  return text === '' || text.replace(/^[0-9a-f]{20} \S*\n/gm, '') !== '';
}

export function writeManifest(out: string, work: string, manifest: Manifest): void {
  const lines = [...manifest].map(([id, key]) => `${id} ${key}\n`).sort();
  writeFileSync(join(work, manifestName), lines.join(''));
  rename(join(work, manifestName), join(out, manifestName));
}

/** The paths of the manifest's files that are in the folder now, by id. */
export function findOwnFiles(out: string, manifest: Manifest): Map<string, string> {
  const paths = new Map<string, string>();
  const visit = (prefix: string): void => {
    for (const entry of readdirSync(join(out, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (entry.isFile()) {
        const id = idOf(path);
        if (manifest.has(id)) paths.set(id, path);
      } else if (entry.isDirectory() && path !== '.git' && path !== workName) visit(`${path}/`);
    }
  };
  if (manifest.size > 0) visit('');
  return paths;
}
