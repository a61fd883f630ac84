import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** A file's last commit date, as YYYY-MM-DD in UTC. */
export type History = (file: string) => string | undefined;

/** Reads the dates of all files under `paths` with one git call. Without git or a repository, no file has a date. */
export async function readHistory(root: string, paths: string[]): Promise<History> {
  let top = root;
  while (!existsSync(join(top, '.git'))) {
    if (dirname(top) === top) return () => undefined;
    top = dirname(top);
  }
  const inRepository = (file: string): string => relative(top, join(root, file)).replaceAll(sep, '/') || '.';
  const wanted = paths.map(inRepository).filter((path) => !path.startsWith('..'));
  const args = [
    '--literal-pathspecs',
    'log',
    '--no-show-signature',
    '--no-renames',
    '-z',
    '--name-only',
    '--format=%x01%ct %D',
  ];
  const log = await new Promise<string>((resolve) => {
    execFile('git', [...args, '--', ...wanted], { cwd: top, maxBuffer: 2 ** 29 }, (_, stdout) => resolve(stdout));
  });
  const dates = new Map<string, string>();
  for (const commit of log.split('\x01').slice(1)) {
    const [header = '', ...files] = commit.normalize().split(/\0\n?/);
    // A shallow clone's oldest commit seems to add every file, so its date says nothing about them.
    if (/ grafted\b/.test(header)) continue;
    const date = new Date(Number.parseInt(header, 10) * 1000).toISOString().slice(0, 10);
    for (const file of files) if (!dates.has(file)) dates.set(file, date);
  }
  return (file) => (dates.size === 0 ? undefined : dates.get(inRepository(file)));
}
