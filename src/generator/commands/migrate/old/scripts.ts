import { createRequire, isBuiltin } from 'node:module';
import { dirname, isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readOldJson, readOldText } from './read.ts';
import { findModule, findPackage, packageOf } from './resolve.ts';
import { type Origin, originOf, standIn } from './stand-in.ts';

/** Runs a Docusaurus site's config and sidebars files, which may mix TypeScript, `import` and `require` freely. */
export interface Scripts {
  /** A file's default export. It throws what the file throws. */
  run(file: string): unknown;
  /** Where an imported value came from. */
  originOf(value: unknown): Origin | undefined;
  /** Each package or file that was imported and is not there, with the file that wanted it. */
  missing: Map<string, string>;
}

/** Only their names matter, and loading them would run much of Docusaurus. */
const knownByName = /docusaurus|(?:^|[/-])(?:remark|rehype)|prism/;

function compile(file: string): string {
  const { transformSync } = require('esbuild') as typeof import('esbuild');
  const meta = { url: pathToFileURL(file).href, dirname: dirname(file), filename: file };
  return transformSync(readOldText(file), {
    // With its extension, an .mjs file would import a default export as Node does, which differs from Docusaurus.
    sourcefile: file.replace(/\.\w+$/, ''),
    format: 'cjs',
    loader: /\.[cm]?ts$/.test(file) ? 'ts' : 'tsx',
    supported: { 'dynamic-import': false },
    define: Object.fromEntries(Object.entries(meta).map(([key, path]) => [`import.meta.${key}`, JSON.stringify(path)])),
    logLevel: 'silent',
  }).code;
}

export function createScripts(): Scripts {
  const modules = new Map<string, { exports: unknown }>();
  const origins = new Map<unknown, Origin>();
  const missing = new Map<string, string>();

  function requireFrom(file: string): (specifier: string) => unknown {
    const real = createRequire(file);
    const pathOf = (specifier: string): string | undefined =>
      specifier.startsWith('.') || isAbsolute(specifier) ? resolve(dirname(file), specifier) : undefined;
    function requireOne(specifier: string): unknown {
      if (/^(?:node:)?module$/.test(specifier)) return { ...real(specifier), createRequire: () => requireFrom(file) };
      if (isBuiltin(specifier)) return real(specifier);
      const path = pathOf(specifier);
      const found = path && findModule(path);
      if (found) return load(found);
      const isWanted = path !== undefined || !knownByName.test(specifier);
      if (!path && isWanted && findPackage(dirname(file), packageOf(specifier))) return real(specifier);
      if (isWanted) missing.set(path ?? packageOf(specifier), file);
      return standIn({ from: path ?? specifier, members: [] });
    }
    const resolveOne = (specifier: string): string => {
      const path = pathOf(specifier);
      return path ? (findModule(path) ?? path) : specifier;
    };
    return Object.assign(requireOne, { resolve: resolveOne });
  }

  function load(file: string): unknown {
    const known = modules.get(file);
    if (known) return known.exports;
    const module: { exports: unknown } = { exports: {} };
    modules.set(file, module);
    if (file.endsWith('.json')) module.exports = readOldJson(file);
    else if (!/\.[cm]?[jt]sx?$/.test(file)) module.exports = standIn({ from: file, members: [] });
    else {
      // The inner function lets a script declare its own `require` or `__dirname`.
      const run = new Function(
        'module',
        'exports',
        'require',
        '__dirname',
        '__filename',
        `(()=>{${compile(file)}\n})()`,
      );
      run(module, module.exports, requireFrom(file), dirname(file), file);
      origins.set(module.exports, { from: file, members: [] });
      for (const [name, value] of Object.entries(module.exports ?? {})) {
        if (typeof value === 'function') origins.set(value, { from: file, members: [name] });
      }
    }
    return module.exports;
  }

  return {
    run(file) {
      const exported = load(file) as { default?: unknown } | undefined;
      return exported?.default ?? exported;
    },
    originOf: (value) => originOf(value) ?? origins.get(value),
    missing,
  };
}
