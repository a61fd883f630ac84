import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { packageFile } from '../package.ts';
import type { Customisation } from './customisation.ts';

const quote = JSON.stringify;

/** Marks the import of an island's own code, past the module that stands in for it. */
export const ownCode = '?own-code';

/** Puts generated code in place of a file of Gatefold's. */
function replaceFile(path: string, contents: string): Plugin {
  const file = packageFile(path);
  return {
    name: `replace ${path}`,
    setup(build) {
      build.onLoad({ filter: /custom[\\/]\w+\.ts$/ }, (loaded) =>
        loaded.path === file ? { contents, resolveDir: dirname(file) } : undefined,
      );
    },
  };
}

/** Gives the site's files Gatefold's React and its `gatefold/theme`, since hooks need a single copy. */
const oneReact: Plugin = {
  name: 'one-react',
  setup(build) {
    build.onResolve({ filter: /^react(-dom)?(\/|$)/ }, ({ path, kind, pluginData }) =>
      pluginData ? undefined : build.resolve(path, { kind, resolveDir: packageFile('src'), pluginData: true }),
    );
    build.onResolve({ filter: /^gatefold\/theme$/ }, () => ({ path: packageFile('src/theme/public.ts') }));
  },
};

/** Whichever file imports an island gets it wrapped by `asIsland`, so that the browser hydrates it. */
function wrapIslands(root: string, islands: Customisation['islands']): Plugin {
  const names = new Map(Object.entries(islands).map(([name, path]) => [realpathSync(join(root, path)), name]));
  return {
    name: 'wrap-islands',
    setup(build) {
      if (names.size === 0) return;
      build.onResolve({ filter: /\?own-code$/ }, ({ importer }) => ({ path: importer, suffix: ownCode }));
      build.onLoad({ filter: /\.[jt]sx?$/ }, ({ path, suffix }) => {
        const name = names.get(path);
        if (!name || suffix === ownCode) return undefined;
        const contents = `
          import { asIsland } from ${quote(packageFile('src/theme/rendering/island.tsx'))};
          import * as own from ${quote(ownCode)};
          export * from ${quote(ownCode)};
          export default asIsland(${quote(name)}, own.default);`;
        return { contents, resolveDir: dirname(path) };
      });
    },
  };
}

/** Fills `src/theme/custom/server.ts` with the default export of each of the site's files. */
export function serverPlugins(root: string, { pages, ...custom }: Customisation, sheets: string[]): Plugin[] {
  const code = Object.entries(custom).flatMap(([kind, paths]: [string, Record<string, string>]) => [
    ...Object.entries(paths).map(([name, path]) => `import * as ${kind}_${name} from ${quote(join(root, path))};`),
    `export const ${kind} = {${Object.keys(paths).map((name) => `${name}: ${kind}_${name}.default`)}};`,
  ]);
  const loaders = pages.map((file) => `${quote(file)}: () => require(${quote(join(root, file))})`);
  code.unshift(...sheets.map((sheet) => `import ${quote(sheet)};`));
  code.push(`export const pages = {${loaders}};`);
  return [replaceFile('src/theme/custom/server.ts', code.join('\n')), wrapIslands(root, custom.islands), oneReact];
}

/** Fills `src/theme/custom/client.ts` with a function that fetches each of the site's islands, and of `pages`. */
export function clientPlugins(root: string, { islands, pages }: Customisation): Plugin[] {
  const loaders = Object.entries(islands).map(([name, path]) => `${name}: () => import(${quote(join(root, path))})`);
  const wrapped = pages.map(
    (file) => `${quote(file)}: async () => ({ default: withSite((await import(${quote(join(root, file))})).default) })`,
  );
  const wrapper = quote(packageFile('src/theme/rendering/withSite.tsx'));
  const code = `import { withSite } from ${wrapper}; export const islands = {${[...loaders, ...wrapped]}};`;
  return [replaceFile('src/theme/custom/client.ts', code), oneReact];
}
