import { execFile, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
export const bin = join(repository, 'bin', 'gatefold.js');

/** Run when the test file ends, the newest first, so a server stops before the folder that it serves is removed. */
export const cleanups = [];
afterAll(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/** A folder that is removed when the test file ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'gatefold-'));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}

/** Writes a site from `{ path: content }`, with `config` as its site.config.ts, and gives its folder. */
export function makeSite(files, config = undefined) {
  const root = scratch();
  writeFiles(
    root,
    config ? { 'site.config.ts': `export default ${JSON.stringify(config, null, 2)};`, ...files } : files,
  );
  return root;
}

/** Runs the CLI to its end. `output` is both streams. */
export function gatefold(args, options = {}) {
  return new Promise((resolve) => {
    const settings = { maxBuffer: 1 << 28, ...options, env: { ...process.env, ...options.env } };
    execFile(process.execPath, [bin, ...args], settings, (failure, stdout, stderr) =>
      resolve({ code: failure ? failure.code : 0, stdout, stderr, output: stdout + stderr }),
    );
  });
}

/** Every file under a folder, with forward slashes. */
export function listFiles(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}

/** Builds the site in `root`. `page('/a/b')` gives a route's HTML, and `read` any output file. */
export async function buildFolder(root, { args = [], out = join(root, 'out'), env = {} } = {}) {
  const result = await gatefold(['build', root, '--out', out, ...args], { env });
  const read = (path) => readFileSync(join(out, path), 'utf8');
  const has = (path) => existsSync(join(out, path));
  return { ...result, root, out, read, has, page: (route) => read(`${route}/index.html`), files: () => listFiles(out) };
}

export function buildSite(files, config = undefined, options = {}) {
  return buildFolder(makeSite(files, config), options);
}

/** Builds the provider's site into a scratch folder. */
export function buildProviderSite(env = {}) {
  return buildFolder(repository, { out: join(scratch(), 'out'), args: ['--no-cache'], env });
}

/** Starts `serve`, `dev` or `sandbox` on a free loopback port. It is stopped when the test file ends. */
export function startServer(args, options = {}) {
  const child = spawn(process.execPath, [bin, ...args, '--port', '0'], options);
  const exited = new Promise((resolve) => child.once('exit', resolve));
  const stop = () => {
    child.kill();
    return exited;
  };
  cleanups.push(stop);
  let output = '';
  return new Promise((resolve, reject) => {
    const collect = (chunk) => {
      output += chunk;
      const url = /http:\/\/127\.0\.0\.1:\d+\S*/.exec(output)?.[0];
      if (url) resolve({ url, origin: new URL(url).origin, child, stop, output: () => output });
    };
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    exited.then(() => reject(new Error(`The server ended:\n${output}`)));
  });
}

/** The visible text of some HTML, with white space folded. */
export function textOf(html) {
  const entities = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };
  return html
    .replace(/<(script|style|head)\b.*?<\/\1>/gs, '')
    .replace(/<\/(p|div|li|h\d|td|th|dt|dd|pre|summary)>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(#x[0-9a-f]+|#\d+|\w+);/gi, (typed, name) =>
      name[0] === '#' ? String.fromCodePoint(Number(`0${name.slice(1)}`)) : (entities[name] ?? typed),
    )
    .replace(/\s+/g, ' ')
    .trim();
}
