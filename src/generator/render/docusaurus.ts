import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, warning } from '../diagnostics.ts';
import { readCodeEntries } from '../i18n/code.ts';
import { packageFile } from '../package.ts';
import { isInside } from '../paths.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { Additions } from './bundle.ts';

// With the `docusaurus` setting, a site's code may import what it did under Docusaurus. The modules are in
// src/docusaurus/, which only this plugin knows of, and only by path.

const aliases: Record<string, string> = {
  clsx: 'clsx',
  classnames: 'clsx',
  'react-router': 'router',
  'react-router-dom': 'router',
};

function suppliedFile(specifier: string): string | undefined {
  const [, name = Object.hasOwn(aliases, specifier) && aliases[specifier]] =
    /^(?:@docusaurus|@theme(?:-original)?|gatefold\/docusaurus)\/([\w-]+)$/.exec(specifier) ?? [];
  return ['tsx', 'ts']
    .map((extension) => packageFile(`src/docusaurus/${name}.${extension}`))
    .find((file) => name && existsSync(file));
}

export const isSupplied = (specifier: string): boolean => suppliedFile(specifier) !== undefined;

export interface DocusaurusModules extends Additions {
  /** Changes with the settings and translations that the modules are given. */
  key: string;
  /** The entry of a further script for every page. */
  script?: string;
  /** What is wrong with the `code.json` files. Bundling adds a warning for each missing package. */
  diagnostics: Diagnostic[];
}

/** What `src/docusaurus/site.ts` exports. */
function siteModule(folder: SiteFolder, config: Config, faults: Diagnostic[]): string {
  const { title, tagline, url, baseUrl, favicon, trailingSlash, locales, navbar, footer, docusaurus } = config;
  const { infima: _, clientModules: __, ...own } = docusaurus ?? {};
  const siteConfig = {
    title,
    tagline,
    url,
    baseUrl,
    favicon,
    trailingSlash,
    titleDelimiter: '|',
    customFields: {},
    ...own,
    themeConfig: { navbar, footer },
  };
  // The browser gets the translations of a `code.json`, and neither its notes nor the texts that still await one.
  const translationsOf = (locale: string): object =>
    Object.fromEntries(
      [...readCodeEntries(folder, locale, faults)].flatMap(([id, { message }]) =>
        message.trim() ? [[id, { message }]] : [],
      ),
    );
  const messages = Object.fromEntries(locales.map((locale) => [locale, translationsOf(locale)]));
  return `export const siteConfig = ${JSON.stringify(siteConfig)}, locales = ${JSON.stringify(locales)}, messages = ${JSON.stringify(messages)};`;
}

/** What `src/docusaurus/module-list.ts` exports. */
function moduleList(paths: string[]): string {
  const imports = paths.map((path, index) => `import * as module${index} from ${JSON.stringify(path)};`);
  return `${imports.join('')} export const modules = [${paths.map((_, index) => `module${index}`)}];`;
}

export function docusaurusModules(folder: SiteFolder, config: Config): DocusaurusModules {
  const { root } = folder;
  const diagnostics: Diagnostic[] = [];
  const site = siteModule(folder, config, diagnostics);
  const clientModules = config.docusaurus?.clientModules ?? [];
  const generated = new Map([
    [packageFile('src/docusaurus/site.ts'), site],
    [packageFile('src/docusaurus/module-list.ts'), moduleList(clientModules)],
  ]);
  const isListed = (name: string): boolean => folder.read('package.json').text?.includes(`"${name}":`) === true;
  const plugin: Plugin = {
    name: 'docusaurus',
    setup(build) {
      build.onResolve({ filter: /^\.\/highlight\.ts$/ }, ({ importer }) =>
        build.initialOptions.platform === 'node' && isInside(packageFile('src/docusaurus'), importer)
          ? { path: pathToFileURL(packageFile('bin/dist/highlight.js')).href, external: true }
          : undefined,
      );
      build.onResolve({ filter: /^[@\w]|\.(?:svg|png|jpe?g|gif|webp|avif)$/ }, async (args) => {
        const { path, kind, importer, resolveDir, pluginData, namespace } = args;
        if (pluginData || /^(?:react(?:-dom)?(?:\/|$)|gatefold\/theme$|\w+:)/.test(path)) return undefined;
        const isOwn = !/[\\/]node_modules[\\/]/.test(importer) && !isInside(packageFile('src'), importer);
        const supplied = (isOwn || !Object.hasOwn(aliases, path)) && suppliedFile(path);
        if (supplied) return { path: supplied };
        if (/^@(?:docusaurus|theme(?:-\w+)?|generated)\//.test(path))
          return { errors: [{ text: `Gatefold does not supply "${path}"` }] };
        const target = path.startsWith('@site/') ? join(root, path.slice('@site/'.length)) : path;
        const isStyle = kind === 'url-token' || kind === 'import-rule';
        if (kind === 'url-token' && target === path) return undefined;
        const found = await build.resolve(target, { kind, resolveDir, pluginData: true });
        if (found.errors.length === 0) {
          const isImage = /\.(?:svg|png|jpe?g|gif|webp|avif)$/.test(path) && !isStyle && isOwn && namespace === 'file';
          return isImage
            ? { path: relative(root, found.path), namespace: 'image' }
            : target === path
              ? undefined
              : { path: found.path };
        }
        if (isBuiltin(path)) return undefined;
        const name = /^(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? '';
        if (!isListed(name)) return { errors: [{ text: `Could not resolve "${path}"` }] };
        const message = `The package "${name}" is not installed, so what it draws is left out.`;
        const file =
          isInside(root, importer) && importer ? relative(root, importer).replaceAll(sep, '/') : 'package.json';
        diagnostics.push(warning('missing-package', { file }, message, 'Run "npm install" in the site folder.'));
        return { path: packageFile(`src/docusaurus/missing.${isStyle || path.endsWith('.css') ? 'css' : 'cjs'}`) };
      });
      // As in Docusaurus, an SVG is a component, and `require` gives any other image's URL as `default`.
      build.onLoad({ filter: /./, namespace: 'image' }, ({ path }) => {
        const file = join(root, path);
        const contents = path.endsWith('.svg')
          ? `import { svgComponent } from 'gatefold/docusaurus/svg'; export default svgComponent(${JSON.stringify(readFileSync(file, 'utf8'))});`
          : `export { default } from ${JSON.stringify(file)};`;
        return { contents, resolveDir: root };
      });
      build.onLoad({ filter: /docusaurus[\\/][\w-]+\.ts$/ }, ({ path }) =>
        generated.has(path) ? { contents: generated.get(path), resolveDir: root } : undefined,
      );
    },
  };
  const sheets = config.docusaurus?.infima ? [packageFile('src/docusaurus/infima.css')] : [];
  const script = clientModules.length > 0 ? 'src/docusaurus/clientModules.ts' : undefined;
  return { plugins: [plugin], sheets, script, key: site + sheets + clientModules, diagnostics };
}
