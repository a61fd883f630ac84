// What the bundler does to libraries, so that a build loads and repeats less. None changes what they do for Gatefold.
const { isBuiltin } = process.getBuiltinModule('module');
const { dirname } = process.getBuiltinModule('path');

/** An `import` of one of Node's modules loads all that it could export, such as streams and Web Crypto. */
export const lazyBuiltins = {
  name: 'lazy-builtins',
  setup(build) {
    build.onResolve({ filter: /^[a-z]/ }, ({ path }) => (isBuiltin(path) ? { path, namespace: 'builtin' } : undefined));
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

/**
 * `src/` uses `require` for a library that most sites never need. Inside the main bundle, its code would still be
 * scanned at every start, so it is left out, and its name is added to `found` to get a bundle of its own.
 */
export const requiredApart = (found, external) => ({
  name: 'required-apart',
  setup(build) {
    build.onResolve({ filter: /^[@a-z]/ }, ({ path, kind, importer }) => {
      if (kind !== 'require-call' || !importer.endsWith('.ts') || external.includes(path)) return undefined;
      found.add(path);
      return { path: `./lib/${path}.cjs`, external: true };
    });
  },
});

/** gray-matter only finds front matter for Gatefold. Its own YAML parser would load a JavaScript parser too. */
export const matterWithoutYaml = {
  name: 'matter-without-yaml',
  setup(build) {
    build.onResolve({ filter: /^js-yaml$/ }, ({ importer }) =>
      /node_modules.gray-matter.lib/.test(importer) ? { path: 'js-yaml', namespace: 'no-yaml' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'no-yaml' }, () => ({
      contents: `exports.safeLoad = exports.safeDump = () => { throw new Error('Give gray-matter an engine.'); };`,
    }));
  },
};

/**
 * swagger-parser makes a new Ajv for each spec, and so compiles OpenAPI's rules again, which takes far longer than
 * checking a usual spec. Given the same Ajv each time, it compiles them once.
 */
export const oneAjv = {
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

/** Leaves the `build` command out of the others' bundle, since it has one of its own. */
export const buildApart = {
  name: 'build-apart',
  setup(build) {
    build.onResolve({ filter: /^\.\/build\.ts$/ }, ({ importer }) =>
      /cli.main\.ts$/.test(importer) ? { path: './build.js', external: true } : undefined,
    );
  },
};
