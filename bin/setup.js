// Installs the locked packages when any is missing or outdated, so that `npm start` and `npm test` work in a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const read = (path) => (existsSync(new URL(path, root)) ? JSON.parse(readFileSync(new URL(path, root), 'utf8')) : {});
const { dependencies, devDependencies } = read('package.json');
const wanted = Object.entries({ ...dependencies, ...devDependencies });

if (wanted.some(([name, version]) => read(`node_modules/${name}/package.json`).version !== version)) {
  console.log('Installing packages with "npm ci".');
  execSync('npm ci --include=dev', { cwd: root, stdio: 'inherit' });
}
