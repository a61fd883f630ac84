import { basename, dirname, join, resolve } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import type { Bundle } from '../esbuild.ts';
import { fingerprint } from '../hash.ts';

export interface Asset {
  name: string;
  bytes: Uint8Array;
}

export const splitting: BuildOptions = { splitting: true, chunkNames: 'gf-chunk-[hash]' };

/**
 * Keeps the entry's code in one file. esbuild would move each part that a lazy module also uses into a chunk of its own,
 * and a page would wait for them all. So each lazy module is made to import the whole entry.
 */
export function keepWhole(entry: string): Plugin {
  const theme = dirname(dirname(entry));
  return {
    name: 'keep-whole',
    setup(build) {
      build.onResolve({ filter: /^\.\.?\/.*\.tsx?$/ }, ({ path, kind, importer, resolveDir }) =>
        kind === 'dynamic-import' && importer.startsWith(theme)
          ? { path: join(resolveDir, path), namespace: 'lazy' }
          : undefined,
      );
      build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
        contents: `import ${JSON.stringify(entry)}; export * from ${JSON.stringify(path)};`,
        resolveDir: theme,
      }));
    },
  };
}

/**
 * Names the scripts by a hash of their joint content, since esbuild's own hashes depend on where the files are. After
 * `keepWhole`, the entry's file only imports one chunk, so that file is dropped and the chunk, listed first, takes its name.
 */
export function nameScripts({ outputFiles, metafile }: Bundle, root: string, entry: string): Asset[] {
  const own = `${basename(entry, '.ts')}.js`;
  const [holder = own] = Object.entries(metafile.outputs).flatMap(([path, { inputs }]) =>
    Object.entries(inputs).some(([input, part]) => part.bytesInOutput > 0 && resolve(root, input) === entry)
      ? basename(path)
      : [],
  );
  const texts = new Map(outputFiles.map((file) => [basename(file.path), file]));
  const names = [
    holder,
    ...[...texts.keys()].filter((name) => name.endsWith('.js') && name !== holder && name !== own),
  ];
  const nameOf = (name: string, hash: string): string =>
    `${name === holder ? basename(entry, '.ts') : `chunk${names.indexOf(name)}`}-${hash}.js`;
  const textOf = (name: string, hash: string): string =>
    (texts.get(name)?.text ?? '').replace(/\bgf-chunk-[A-Z0-9]{8}\.js/g, (chunk) => nameOf(chunk, hash));
  const hash = fingerprint(names.map((name) => textOf(name, '')).join()).slice(0, 10);
  return names.map((name) => ({ name: nameOf(name, hash), bytes: Buffer.from(textOf(name, hash)) }));
}
