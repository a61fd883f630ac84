// Runs the corpus checks on a folder of specs and docs sites. vitest would take the folder for a filter of test files.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const [folder, ...options] = process.argv.slice(2);
if (!folder || !existsSync(folder)) {
  console.error('Name a folder of specs and docs sites: npm run corpus -- FOLDER');
  process.exit(2);
}
const root = fileURLToPath(new URL('../..', import.meta.url));
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/corpus/vitest.config.ts', ...options];
const env = { ...process.env, CORPUS: resolve(folder) };
process.exit(spawnSync(process.execPath, vitest, { cwd: root, env, stdio: 'inherit' }).status ?? 1);
