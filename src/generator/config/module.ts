import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin, SourceMap } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { bundle } from '../esbuild.ts';
import { fingerprint, fingerprintOf } from '../hash.ts';
import { packageFile } from '../package.ts';

/** A site's own script (its config or sidebars), bundled so that any thread can import it. */
export interface SiteModule {
  file: string;
  code: string;
  map: string;
  /** The absolute paths of the files that it was made from, and of the packages that it imports. */
  inputs: string[];
  hash: string;
}

export function hashInputs(inputs: string[]): string {
  return fingerprintOf(inputs.map((input) => existsSync(input) && fingerprint(readFileSync(input))));
}

/** Packages stay where they are installed. Their absolute URLs let the bundle run from memory. */
function externalPackages(found: Set<string>): Plugin {
  return {
    name: 'external-packages',
    setup(build) {
      build.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData || kind === 'entry-point' || isBuiltin(path)) return undefined;
        if (path === 'gatefold') return { path: pathToFileURL(packageFile('bin/dist/index.js')).href, external: true };
        const target = await build.resolve(path, { kind, resolveDir, pluginData: true });
        if (target.errors.length > 0) return { errors: [{ text: `The package "${path}" is not installed` }] };
        found.add(target.path);
        return { path: kind === 'require-call' ? target.path : pathToFileURL(target.path).href, external: true };
      });
    },
  };
}

/** A script's own syntax says what it is, so `module.exports` also works under `"type": "module"`. */
const anyFormat: Plugin = {
  name: 'any-format',
  setup(build) {
    build.onResolve({ filter: /\.js$/ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path);
      return existsSync(file) ? { path: file } : undefined;
    });
  },
};

export async function compileModule(
  root: string,
  file: string,
): Promise<{ module?: SiteModule; diagnostics: Diagnostic[] }> {
  const absolute = join(root, file);
  const url = JSON.stringify(pathToFileURL(absolute).href);
  const folder = JSON.stringify(dirname(absolute));
  const packages = new Set<string>();
  const { result, diagnostics } = await bundle(root, file, {
    entryPoints: [absolute],
    outfile: 'module.js',
    platform: 'node',
    sourcemap: 'external',
    tsconfigRaw: {},
    define: { 'import.meta.url': url, 'import.meta.dirname': folder, __dirname: folder },
    banner: { js: `import{createRequire as __require_from}from'node:module';const require=__require_from(${url});` },
    plugins: [externalPackages(packages), anyFormat],
  });
  if (!result) return { diagnostics };
  const [map = '', code = ''] = result.outputFiles.map((output) => output.text);
  const sources = Object.keys(result.metafile.inputs).map((input) => resolve(root, input));
  const inputs = [...sources, ...[...packages].sort(), join(root, 'package-lock.json')];
  return { module: { file, code, map, inputs, hash: hashInputs(inputs) }, diagnostics };
}

/** Imports JavaScript from memory. Each call evaluates it anew. */
export function importCode<T>(code: string): Promise<T> {
  const source = `${code}\n// ${Math.random()}\n//# sourceURL=site-module`;
  return import(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`);
}

export async function runModule(module: SiteModule): Promise<{ value?: unknown; diagnostics: Diagnostic[] }> {
  try {
    const { default: value } = await importCode<{ default?: unknown }>(module.code);
    if (value !== undefined) return { value, diagnostics: [] };
    const at = { file: module.file, line: 1 };
    return {
      diagnostics: [error('invalid-config', at, 'The file has no default export.', 'Add "export default { … }".')],
    };
  } catch (cause) {
    const message = `Running the file failed: ${cause instanceof Error ? cause.message : cause}`;
    return { diagnostics: [error('invalid-config', thrownAt(module, cause), message, 'Correct the code.')] };
  }
}

function thrownAt(module: SiteModule, cause: unknown): Location {
  const frame = /site-module:(\d+):(\d+)/.exec((cause instanceof Error && cause.stack) || '');
  const origin = frame && new SourceMap(JSON.parse(module.map)).findOrigin(Number(frame[1]), Number(frame[2]));
  return origin && 'fileName' in origin ? { file: origin.fileName, line: origin.lineNumber } : { file: module.file };
}
