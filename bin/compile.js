// Compiles src/ into bin/dist/. A bundled CLI with lazy imports starts three times faster than a loose one.
const { hash } = process.getBuiltinModule('crypto');
const { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } = process.getBuiltinModule('fs');
const { join } = process.getBuiltinModule('path');
const { fileURLToPath } = process.getBuiltinModule('url');

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'bin', 'dist');
const stamp = join(dist, 'stamp');

function sourceFiles() {
  const entries = readdirSync(join(root, 'src'), { recursive: true, withFileTypes: true });
  const sources = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => `${parentPath}/${name}`);
  return [...sources, ...['package.json', 'bin/compile.js', 'bin/bundle-plugins.js'].map((file) => join(root, file))];
}

export async function compileIfStale() {
  const files = sourceFiles().sort();
  const state = hash('sha1', files.map((file) => `${file}${statSync(file).mtimeMs}`).join());
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state) return;
  await compile(hash('sha1', Buffer.concat(files.map((file) => readFileSync(file)))));
  writeFileSync(stamp, state);
}

/** @param {string} buildId Changes with the code, so that a cache from other code is never used. */
async function compile(buildId) {
  const { build } = await import('esbuild');
  const { buildApart, lazyBuiltins, matterWithoutYaml, oneAjv, requiredApart } = await import('./bundle-plugins.js');
  const external = ['esbuild', 'satteri', 'linkinator'];
  const required = new Set();
  const common = {
    absWorkingDir: root,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    // Node 20 reads `\p{L}`, but esbuild would turn each such literal into a `new RegExp` that runs at every use.
    supported: { 'regexp-unicode-property-escapes': true },
    mainFields: ['module', 'main'],
    minifyWhitespace: true,
    minifySyntax: true,
    logLevel: 'error',
  };
  rmSync(dist, { recursive: true, force: true });
  const modules = {
    ...common,
    outdir: dist,
    splitting: true,
    format: 'esm',
    external,
    define: { GATEFOLD_BUILD: JSON.stringify(buildId), 'process.env.NODE_ENV': '"production"' },
    // Bundled CommonJS libraries still require Node's own modules.
    banner: {
      js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url);",
    },
  };
  const plugins = [lazyBuiltins, requiredApart(required, external), matterWithoutYaml];
  const commands = {
    cli: 'src/generator/cli/main.ts',
    index: 'src/generator/index.ts',
    'default-theme': 'src/generator/render/default-theme.ts',
  };
  const building = { build: 'src/generator/cli/build.ts', worker: 'src/generator/worker.ts' };
  // Code is cut into a file for each set of commands that shares it. Bundled apart, `build` loads a few files, not eighty.
  await Promise.all([
    build({ ...modules, entryPoints: commands, plugins: [...plugins, buildApart] }),
    build({ ...modules, entryPoints: building, chunkNames: 'build-[hash]', plugins }),
  ]);
  await build({
    ...common,
    entryPoints: Object.fromEntries([...required].map((name) => [name, name])),
    outdir: join(dist, 'lib'),
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    plugins: [oneAjv],
  });
  // A moved site's React pages import this, to colour their code.
  await build({ ...common, entryPoints: ['src/generator/markdown/highlight.ts'], outdir: dist, format: 'esm' });
  await (await import('./dist/default-theme.js')).writeDefaultTheme();
}
