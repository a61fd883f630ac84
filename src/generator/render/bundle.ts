import { basename } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import type { Diagnostic } from '../diagnostics.ts';
import { type Bundle, bundle } from '../esbuild.ts';
import { fingerprint } from '../hash.ts';
import { packageFile } from '../package.ts';
import { type Asset, keepWhole, nameScripts, splitting } from './chunks.ts';
import { cssModules } from './css-modules.ts';
import type { Customisation } from './customisation.ts';
import { clientPlugins, ownCode, serverPlugins } from './customise.ts';
import { interactivePages } from './interactive.ts';

export interface ThemeBundle {
  /** The code of `src/theme/server.tsx`, as one module. */
  server: string;
  css: string;
  /** The scripts, and the files that style sheets name. */
  assets: Asset[];
  /** The site's files that went in. */
  inputs: string[];
  /** The React pages that also run in the browser. */
  hydratedPages?: string[];
}

/** More for a site's code: ways to resolve its imports, and style sheets that its own come after. */
export interface Additions {
  plugins: Plugin[];
  sheets: string[];
}

const files = ['.png', '.jpg', '.jpeg', '.gif', '.svg', '.webp', '.avif', '.woff', '.woff2', '.ttf', '.otf', '.eot'];

const copied = Object.fromEntries(files.map((extension) => [extension, 'file' as const]));

const shared: BuildOptions = {
  outdir: 'assets',
  jsx: 'automatic',
  loader: { '.js': 'jsx' },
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
    // Nesting is flattened, since a browser parses a nested rule at once, but a flat one only when it first matches.
    supported: { nesting: false },
    loader: { ...shared.loader, ...copied },
    plugins: [rootPaths, ...plugins],
  };
}

const textOf = ({ outputFiles }: Bundle, extension: string): string =>
  outputFiles.find((file) => file.path.endsWith(extension))?.text ?? '';

const copiedFiles = ({ outputFiles }: Bundle): Asset[] =>
  outputFiles
    .filter((file) => !/\.(js|css)$/.test(file.path))
    .map((file) => ({ name: basename(file.path), bytes: file.contents }));

const inputsOf = ({ metafile }: Bundle): string[] =>
  Object.keys(metafile.inputs).filter((input) => !input.endsWith(ownCode));

export async function bundleScript(
  root: string,
  entry: string,
  plugins: Plugin[] = [],
  publicPath?: string,
): Promise<{ assets?: Asset[]; inputs?: string[]; diagnostics: Diagnostic[] }> {
  const file = packageFile(entry);
  const { result, diagnostics } = await bundle(root, 'theme', {
    ...shared,
    ...splitting,
    entryPoints: [file],
    target: browsers,
    // This hint makes V8 compile each script while it downloads, not on the main thread at its first call.
    banner: { js: '//# allFunctionsCalledOnLoad' },
    // The server bundle gathers every style sheet.
    loader: { ...shared.loader, ...copied, '.css': 'empty' },
    publicPath,
    plugins: [keepWhole(file), ...plugins],
  });
  return { assets: result && nameScripts(result, root, file), inputs: result && inputsOf(result), diagnostics };
}

/** A classic script, since a module would run only after the page is parsed. */
async function bundleEarlyScript(): Promise<Asset> {
  const { result, diagnostics } = await bundle(packageFile('.'), 'theme', {
    ...shared,
    entryPoints: [packageFile('src/theme/scripts/early.ts')],
    format: 'iife',
    target: browsers,
  });
  if (!result) throw new Error(JSON.stringify(diagnostics, null, 2));
  const code = textOf(result, '.js');
  return { name: `early-${fingerprint(code).slice(0, 10)}.js`, bytes: Buffer.from(code) };
}

/** `publicPath` is the URL of the folder that the images which the site's code imports are copied to. */
export async function bundleTheme(
  root: string,
  custom: Customisation,
  baseUrl: string,
  publicPath?: string,
  { plugins: added, sheets }: Additions = { plugins: [], sheets: [] },
): Promise<{ theme?: ThemeBundle; diagnostics: Diagnostic[] }> {
  const styles = cssModules(root);
  const server = bundle(root, 'theme', {
    ...styleOptions(baseUrl, [...added, ...serverPlugins(root, custom, sheets), styles]),
    entryPoints: [packageFile('src/theme/server.tsx')],
    platform: 'node',
    publicPath,
    banner: {
      js: "import{createRequire as __require_from}from'node:module';const require=__require_from(process.execPath);",
    },
  });
  // Only the server's bundle tells which pages the browser needs.
  const graph = custom.pages.length > 0 ? (await server).result?.metafile : undefined;
  const hydratedPages = graph ? interactivePages(root, graph, custom) : [];
  const plugins = [...added, ...clientPlugins(root, { ...custom, pages: hydratedPages }), styles];
  const [{ result, diagnostics }, client, early] = await Promise.all([
    server,
    bundleScript(root, 'src/theme/scripts/main.ts', plugins, publicPath),
    bundleEarlyScript(),
  ]);
  if (!result) return { diagnostics: diagnostics.map((each) => ({ ...each, file: each.file.replace(ownCode, '') })) };
  if (!client.assets) return { diagnostics: client.diagnostics };
  const assets = [early, ...client.assets, ...copiedFiles(result)];
  return {
    theme: {
      server: textOf(result, '.js'),
      css: textOf(result, '.css'),
      assets,
      inputs: inputsOf(result),
      hydratedPages,
    },
    diagnostics,
  };
}

/** Joins the site's own style sheets. Each is a path in the site folder, or in a package. */
export async function bundleStyles(
  root: string,
  sheets: string[],
  baseUrl: string,
  plugins: Plugin[] = [],
): Promise<{ styles?: Omit<ThemeBundle, 'server'>; diagnostics: Diagnostic[] }> {
  const contents = sheets.map((sheet) => `@import ${JSON.stringify(sheet)};`).join('\n');
  const { result, diagnostics } = await bundle(root, 'site.config.ts', {
    ...styleOptions(baseUrl, plugins),
    stdin: { contents, loader: 'css', resolveDir: root },
  });
  return {
    styles: result && { css: textOf(result, '.css'), assets: copiedFiles(result), inputs: inputsOf(result) },
    diagnostics,
  };
}
