import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { isInside, realPath } from '../paths.ts';

/** A file's last commit date, as YYYY-MM-DD in UTC. */
export type History = (file: string) => string | undefined;

function git(repository: string, args: string[]): Promise<string> {
  return new Promise((resolve) => {
    execFile('git', args, { cwd: repository, maxBuffer: 2 ** 29 }, (_, stdout) => resolve(stdout));
  });
}

function repositoryOf(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path;
  return dirname(path) === path ? undefined : repositoryOf(dirname(path));
}

/** The submodules that are checked out, at any depth. */
async function submodulesOf(repository: string): Promise<string[]> {
  if (!existsSync(join(repository, '.gitmodules'))) return [];
  const listed = await git(repository, ['config', '-z', '--file', '.gitmodules', '--get-regexp', '\\.path$']);
  const folders = listed
    .split('\0')
    .map((entry) => join(repository, entry.split('\n')[1] ?? ''))
    .filter((folder) => folder !== repository && isInside(repository, folder) && existsSync(join(folder, '.git')));
  return [...folders, ...(await Promise.all(folders.map(submodulesOf))).flat()];
}

/** The dates of one repository's files under `paths`, by absolute path, from one git call. */
async function datesIn(repository: string, paths: string[]): Promise<[file: string, date: string][]> {
  const wanted = paths.flatMap((path) => {
    if (isInside(path, repository)) return ['.'];
    return isInside(repository, path) ? [relative(repository, path).replaceAll(sep, '/')] : [];
  });
  if (wanted.length === 0) return [];
  const format = ['--no-show-signature', '--no-renames', '-z', '--name-only', '--format=%x01%ct %D'];
  const log = await git(repository, ['--literal-pathspecs', 'log', ...format, '--', ...wanted]);
  const dates = new Map<string, string>();
  for (const commit of log.split('\x01').slice(1)) {
    const [header = '', ...files] = commit.split(/\0\n?/);
    // A shallow clone's oldest commit seems to add every file, so its date says nothing about them.
    if (/ grafted\b/.test(header)) continue;
    const date = new Date(Number.parseInt(header, 10) * 1000).toISOString().slice(0, 10);
    for (const file of files) if (!dates.has(file)) dates.set(file, date);
  }
  return [...dates].map(([file, date]) => [join(repository, file).normalize(), date]);
}

/**
 * Reads the dates of all files under `paths`, from each repository that holds some. Without git or a repository, no
 * file has a date.
 */
export async function readHistory(root: string, paths: string[]): Promise<History> {
  const real = paths.map((path) => realPath(join(root, path)));
  const tops = [...new Set(real.flatMap((path) => repositoryOf(path) ?? []))];
  const repositories = new Set([...tops, ...(await Promise.all(tops.map(submodulesOf))).flat()]);
  const dates = new Map((await Promise.all([...repositories].map((one) => datesIn(one, real)))).flat());
  return (file) => (dates.size === 0 ? undefined : dates.get(join(root, file).normalize()));
}
