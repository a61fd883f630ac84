// Compiles src/ into bin/dist/. A bundled CLI with lazy imports starts three times faster than a loose one.
const { hash } = process.getBuiltinModule('crypto');
const { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } = process.getBuiltinModule('fs');
const { isBuiltin } = process.getBuiltinModule('module');
const { dirname, join } = process.getBuiltinModule('path');
const { fileURLToPath } = process.getBuiltinModule('url');

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'bin', 'dist');
const stamp = join(dist, 'stamp');

function sourceFiles() {
  const names = readdirSync(join(root, 'src'), { recursive: true }).filter((name) => /\.\w+$/.test(name));
  return [...names.map((name) => join(root, 'src', name)), join(root, 'package.json'), join(root, 'bin', 'compile.js')];
}

export async function compileIfStale() {
  const files = sourceFiles().sort();
  const state = hash('sha1', files.map((file) => `${file}${statSync(file).mtimeMs}`).join());
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state) return;
  await compile(hash('sha1', Buffer.concat(files.map((file) => readFileSync(file)))));
  writeFileSync(stamp, state);
}

/** An `import` of one of Node's modules loads all that it could export, such as streams and Web Crypto. */
const lazyBuiltins = {
  name: 'lazy-builtins',
  setup(build) {
    build.onResolve({ filter: /^[a-z]/ }, ({ path }) => (isBuiltin(path) ? { path, namespace: 'builtin' } : undefined));
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

/**
 * swagger-parser makes a new Ajv for each spec, and so compiles OpenAPI's rules again, which takes far longer than
 * checking a usual spec. Given the same Ajv each time, it compiles them once.
 */
const oneAjv = {
  name: 'one-ajv',
  setup(build) {
    build.onResolve({ filter: /^ajv\/dist\/2020$/ }, ({ importer }) =>
      importer.includes('swagger-parser') ? { path: 'ajv', namespace: 'one-ajv', pluginData: importer } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'one-ajv' }, ({ pluginData }) => ({
      contents: `const Ajv = require('ajv/dist/2020');
        let ajv;
        module.exports = function (options) { return (ajv ??= new Ajv(options)); };`,
      resolveDir: dirname(pluginData),
    }));
  },
};

/** @param {string} buildId Changes with the code, so that a cache from other code is never used. */
async function compile(buildId) {
  const { build } = await import('esbuild');
  rmSync(dist, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: {
      cli: 'src/generator/cli/main.ts',
      index: 'src/generator/index.ts',
      worker: 'src/generator/worker.ts',
      'default-theme': 'src/generator/render/default-theme.ts',
    },
    outdir: dist,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    mainFields: ['module', 'main'],
    minifyWhitespace: true,
    minifySyntax: true,
    external: ['esbuild', 'satteri', 'linkinator'],
    define: { GATEFOLD_BUILD: JSON.stringify(buildId), 'process.env.NODE_ENV': '"production"' },
    // Bundled CommonJS libraries still require Node's own modules.
    banner: {
      js: "import{createRequire as __require_from}from'node:module';const require=__require_from(import.meta.url);",
    },
    plugins: [lazyBuiltins, oneAjv],
    logLevel: 'error',
  });
  await (await import('./dist/default-theme.js')).writeDefaultTheme();
}
