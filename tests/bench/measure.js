import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Outside the repository, and kept between runs so that the peers install once. */
export const home = process.env.BENCH_DIR ?? join(tmpdir(), 'gatefold-bench');

const env = {
  ...process.env,
  ASTRO_TELEMETRY_DISABLED: '1',
  REDOCLY_TELEMETRY: 'off',
  DO_NOT_TRACK: '1',
  NO_UPDATE_NOTIFIER: '1',
  NODE_OPTIONS: '--max-old-space-size=16384',
};

const bin = fileURLToPath(new URL('../../bin/gatefold.js', import.meta.url));

/** A command of this checkout's Gatefold. */
export const cli = (...args) => [process.execPath, bin, ...args];

export const machine = `${cpus().length} cores (${cpus()[0].model.trim()}), ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`;

export function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}

export function remove(root, paths) {
  for (const path of paths) rmSync(join(root, path), { recursive: true, force: true });
}

/** Installs a tool in a folder of its own, once, and gives the folder. */
export function install({ id, packages, conda }) {
  const folder = join(home, id);
  const wanted = JSON.stringify([packages, conda]);
  if (existsSync(join(folder, 'installed')) && readFileSync(join(folder, 'installed'), 'utf8') === wanted)
    return folder;
  write(folder, { 'package.json': '{ "private": true }' });
  const options = { cwd: folder, stdio: ['ignore', 2, 2] };
  if (packages) execFileSync('npm', ['install', '--silent', ...packages], options);
  if (conda)
    execFileSync('micromamba', ['create', '-qy', '-p', join(folder, 'env'), '-c', 'conda-forge', conda], options);
  write(folder, { installed: wanted });
  return folder;
}

export function githubSpec() {
  const folder = install({ id: 'github', packages: ['@octokit/openapi@24.0.0'] });
  return readFileSync(join(folder, 'node_modules/@octokit/openapi/generated/api.github.com.json'), 'utf8');
}

export function folderSize(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.reduce((sum, entry) => sum + statSync(join(entry.parentPath, entry.name)).size, 0);
}

const report = join(home, 'time');

/** The arguments for GNU time to run a command. */
export function timed(command) {
  mkdirSync(home, { recursive: true });
  return ['-q', '-f', '%M %U %S', '-o', report, ...command];
}

/** Of the last timed command: its processor time in seconds, and the peak resident bytes of its largest process. */
export function usage() {
  const [kilobytes, user, system] = readFileSync(report, 'utf8').split(' ').map(Number);
  return { cpu: user + system, memory: kilobytes * 1024 };
}

/** Its wall time in seconds too. `exits` is the exit code that it should have. */
export function timeCommand(command, cwd, exits = 0) {
  const started = performance.now();
  const run = spawnSync('time', timed(command), { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 30 });
  const seconds = (performance.now() - started) / 1000;
  if (run.error) throw new Error('The benchmark needs GNU time on PATH.');
  if (run.status !== exits) throw new Error(`${command.join(' ')} failed:\n${(run.stdout + run.stderr).slice(-3000)}`);
  return { seconds, ...usage() };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function medians(samples) {
  const middle = (name) => median(samples.map((sample) => sample[name]));
  return { seconds: middle('seconds'), cpu: middle('cpu'), memory: middle('memory'), runs: samples.length };
}

/** The medians of several runs, fewer once they have taken `patience` seconds. `prepare` is not timed. */
export function measure(command, cwd, runs, prepare = () => {}, patience = Infinity, exits = 0) {
  const samples = [];
  for (let spent = 0; samples.length < runs && spent < patience; spent += samples.at(-1).seconds) {
    prepare(samples.length);
    // Or this run would pay for writing out the last one's files.
    spawnSync('sync');
    samples.push(timeCommand(command, cwd, exits));
  }
  return medians(samples);
}

export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

export const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

export function header(...cells) {
  row(...cells);
  row(...cells.map(() => '---'));
}
