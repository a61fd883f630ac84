import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import type { BuildFailure, OnLoadResult, Plugin, PluginBuild } from 'esbuild';
import { fingerprint } from '../hash.ts';
import { ownCode } from './customise.ts';

const isModule = /\.module\.css$/;

/** esbuild names a class after its file, so each file is given a name that no other has. */
function uniqueNames(root: string): Plugin {
  return {
    name: 'unique-names',
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path, kind, resolveDir }) => {
        if (kind === 'url-token' || kind === 'import-rule') return { path, external: true };
        const file = resolve(resolveDir, path);
        if (!existsSync(file)) return { errors: [{ text: `"${path}" does not exist` }] };
        const hash = fingerprint(relative(root, file).replaceAll(sep, '/')).slice(0, 6);
        return { path: `${basename(file).split('.')[0]}_${hash}.css`, namespace: 'module', pluginData: file };
      });
      build.onLoad({ filter: /./, namespace: 'module' }, ({ pluginData: file }) => ({
        contents: readFileSync(file),
        loader: 'local-css',
        resolveDir: dirname(file),
      }));
    },
  };
}

async function compile({ esbuild }: PluginBuild, root: string, file: string): Promise<{ js: string; css: string }> {
  const from = JSON.stringify(file);
  const { outputFiles } = await esbuild.build({
    stdin: { contents: `export * from ${from}; export { default } from ${from};`, resolveDir: root },
    plugins: [uniqueNames(root)],
    bundle: true,
    format: 'esm',
    outdir: 'assets',
    write: false,
    logLevel: 'silent',
  });
  const [js = '', css = ''] = ['.js', '.css'].map((end) => outputFiles.find(({ path }) => path.endsWith(end))?.text);
  return { js, css };
}

/**
 * Gives each class of a CSS module one name in every bundle that uses this plugin. esbuild's own minified names differ
 * between the server's bundle and the browser's, so a hydrated component would lose its styles.
 */
export function cssModules(root: string): Plugin {
  const compiled = new Map<string, ReturnType<typeof compile>>();
  return {
    name: 'css-modules',
    setup(build) {
      const loader = build.initialOptions.loader?.['.css'] ?? 'css';
      build.onResolve({ filter: /\?own-code$/ }, ({ importer }) => ({ path: importer, suffix: ownCode }));
      build.onLoad({ filter: isModule, namespace: 'file' }, async ({ path, suffix }): Promise<OnLoadResult> => {
        if (!compiled.has(path)) compiled.set(path, compile(build, root, path));
        const result = await compiled.get(path)?.catch((failure: BuildFailure) => failure);
        if (result && 'errors' in result)
          return {
            errors: result.errors.map(({ text, location }) => ({
              text,
              location: { ...location, file: path, namespace: 'file' },
            })),
          };
        const { js = '', css = '' } = result ?? {};
        const resolveDir = dirname(path);
        return suffix === ownCode
          ? { contents: css, loader, resolveDir }
          : { contents: `import ${JSON.stringify(ownCode)};\n${js}`, loader: 'js', resolveDir };
      });
    },
  };
}
