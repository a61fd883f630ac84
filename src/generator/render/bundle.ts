import { basename, join } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import type { Diagnostic } from '../diagnostics.ts';
import { type Bundle, bundle } from '../esbuild.ts';
import { packageFile } from '../package.ts';
import { type Asset, keepWhole, nameScripts, splitting } from './chunks.ts';

/** A site's own React files, each a path by its name. */
export interface Customisation {
  parts: Record<string, string>;
  components: Record<string, string>;
  islands: Record<string, string>;
}

export interface ThemeBundle {
  /** The code of `src/theme/server.tsx`, as one module. */
  server: string;
  css: string;
  /** The entry script, then its chunks and the files that style sheets name. */
  assets: Asset[];
  /** The site's files that went in. */
  inputs: string[];
}

const files = ['.png', '.jpg', '.jpeg', '.gif', '.svg', '.webp', '.avif', '.woff', '.woff2', '.ttf', '.otf', '.eot'];

const shared: BuildOptions = {
  outdir: 'assets',
  jsx: 'automatic',
  tsconfigRaw: {},
  minify: true,
  legalComments: 'none',
  define: { 'process.env.NODE_ENV': '"production"' },
};

const browsers = ['chrome123', 'firefox125', 'safari17.5'];

/** Copies the fonts and images that a style sheet names. A path from the root is a file in `static/`. */
function styleOptions(baseUrl: string, plugins: Plugin[] = []): BuildOptions {
  const rootPaths: Plugin = {
    name: 'root-paths',
    setup(build) {
      build.onResolve({ filter: /^\/[^/]/ }, ({ path, kind }) =>
        kind === 'url-token' ? { path: baseUrl + path.slice(1), external: true } : undefined,
      );
    },
  };
  return {
    ...shared,
    target: browsers,
    // A browser parses a flat rule only when it first matches, but a nested one at once.
    supported: { nesting: false },
    loader: Object.fromEntries(files.map((extension) => [extension, 'file'])),
    plugins: [rootPaths, ...plugins],
  };
}

/** Fills `src/theme/custom/` with the site's files, and gives them Gatefold's React: hooks need a single copy. */
function customise(root: string, custom: Customisation): Plugin {
  const table = (paths: Record<string, string>, load: (path: string) => string): string =>
    `{${Object.entries(paths).map(([name, path]) => `${JSON.stringify(name)}:${load(JSON.stringify(join(root, path)))}`)}}`;
  const imports: string[] = [];
  const exports = Object.entries(custom).map(
    ([kind, paths]) =>
      `export const ${kind}=${table(paths, (path) => `c${imports.push(`import c${imports.length + 1} from ${path};`)}`)};`,
  );
  const modules = {
    'server.ts': [...imports, ...exports].join('\n'),
    'client.ts': `export const islands=${table(custom.islands, (path) => `()=>import(${path})`)};`,
  };
  return {
    name: 'customise',
    setup(build) {
      build.onLoad({ filter: /custom[\\/](server|client)\.ts$/ }, ({ path }) => {
        const name = basename(path) as keyof typeof modules;
        return path === packageFile(`src/theme/custom/${name}`)
          ? { contents: modules[name], resolveDir: root }
          : undefined;
      });
      build.onResolve({ filter: /^react(-dom)?(\/|$)/ }, ({ path, kind, pluginData }) =>
        pluginData ? undefined : build.resolve(path, { kind, resolveDir: packageFile('src'), pluginData: true }),
      );
    },
  };
}

const textOf = ({ outputFiles }: Bundle, extension: string): string =>
  outputFiles.find((file) => file.path.endsWith(extension))?.text ?? '';

const copiedFiles = ({ outputFiles }: Bundle): Asset[] =>
  outputFiles
    .filter((file) => !/\.(js|css)$/.test(file.path))
    .map((file) => ({ name: basename(file.path), bytes: file.contents }));

const inputsOf = ({ metafile }: Bundle): string[] => Object.keys(metafile.inputs);

export async function bundleScript(
  root: string,
  entry: string,
  plugins: Plugin[] = [],
): Promise<{ assets?: Asset[]; diagnostics: Diagnostic[] }> {
  const file = packageFile(entry);
  const { result, diagnostics } = await bundle(root, 'theme', {
    ...shared,
    ...splitting,
    entryPoints: [file],
    target: browsers,
    // V8 then compiles each script while it downloads, and not on the main thread at its first call.
    banner: { js: '//# allFunctionsCalledOnLoad' },
    // The server bundle gathers every style sheet.
    loader: { '.css': 'empty' },
    plugins: [keepWhole(file), ...plugins],
  });
  return { assets: result && nameScripts(result, root, file), diagnostics };
}

export async function bundleTheme(
  root: string,
  custom: Customisation,
  baseUrl: string,
): Promise<{ theme?: ThemeBundle; diagnostics: Diagnostic[] }> {
  const plugins = [customise(root, custom)];
  const [{ result, diagnostics }, client] = await Promise.all([
    bundle(root, 'theme', {
      ...styleOptions(baseUrl, plugins),
      entryPoints: [packageFile('src/theme/server.tsx')],
      platform: 'node',
      banner: {
        js: "import{createRequire as __require_from}from'node:module';const require=__require_from(process.execPath);",
      },
    }),
    bundleScript(root, 'src/theme/client/main.ts', plugins),
  ]);
  if (!result || !client.assets) return { diagnostics: result ? client.diagnostics : diagnostics };
  const assets = [...client.assets, ...copiedFiles(result)];
  return {
    theme: { server: textOf(result, '.js'), css: textOf(result, '.css'), assets, inputs: inputsOf(result) },
    diagnostics,
  };
}

/** Joins the site's own style sheets. Each is a path in the site folder, or in a package. */
export async function bundleStyles(
  root: string,
  sheets: string[],
  baseUrl: string,
): Promise<{ styles?: Omit<ThemeBundle, 'server'>; diagnostics: Diagnostic[] }> {
  const contents = sheets.map((sheet) => `@import ${JSON.stringify(sheet)};`).join('\n');
  const { result, diagnostics } = await bundle(root, 'site.config.ts', {
    ...styleOptions(baseUrl),
    stdin: { contents, loader: 'css', resolveDir: root },
  });
  return {
    styles: result && { css: textOf(result, '.css'), assets: copiedFiles(result), inputs: inputsOf(result) },
    diagnostics,
  };
}
