import { createRequire, isBuiltin } from 'node:module';
import { dirname, extname, join } from 'node:path';
import type { Loader } from 'esbuild';
import { isHidden } from '../../../gate/names.ts';
import { isSupplied } from '../../../render/docusaurus.ts';
import { carry, copy, type Move, note, pathFrom, placeOf, textAt } from '../move.ts';
import { findModule, findPackage, packageOf } from '../old/resolve.ts';
import { repairPath, targetOf } from './paths.ts';

export const isCode = (path: string): boolean => /\.(?:[cm]?[jt]sx?|css)$/.test(path);

/** What a script or a style sheet imports. One that does not parse is left for the trial build to report. */
function importsOf(file: string, contents: string): string[] {
  const { buildSync } = require('esbuild') as typeof import('esbuild');
  const loaders: Record<string, Loader> = { '.css': 'css', '.ts': 'ts', '.mts': 'ts', '.tsx': 'tsx' };
  try {
    const { metafile } = buildSync({
      stdin: { contents, loader: loaders[extname(file)] ?? 'jsx' },
      ...{ bundle: true, external: ['*'], format: 'esm', write: false, metafile: true, logLevel: 'silent' },
    });
    return [
      ...new Set(Object.values(metafile?.outputs ?? {}).flatMap(({ imports }) => imports.map(({ path }) => path))),
    ];
  } catch {
    return [];
  }
}

/** Gatefold reads only CSS, so the old site's own Sass compiles a sheet, once. */
function compileSass(move: Move, file: string): string {
  const compiled = file.replace(/\.s[ac]ss$/, '.css');
  const place = placeOf(move, compiled);
  try {
    const sass = createRequire(file)('sass') as { compile(file: string, options: object): { css: string } };
    const loadPaths = [move.old.root, join(move.old.root, 'node_modules')];
    move.files.set(place, `${sass.compile(file, { loadPaths, logger: { warn() {}, debug() {} } }).css}\n`);
    note(move, file, `Gatefold does not read Sass, so this was compiled to ${place}.`, 'Edit that file from now on.');
  } catch {
    move.files.set(place, '');
    note(move, file, 'Gatefold does not read Sass, and this could not be compiled.', `Compile it to ${place}.`);
  }
  move.sources.set(place, compiled);
  move.toRepair.add(compiled);
  return compiled;
}

/** Carries a module, and gives the old path that stands for it. */
export function carryModule(move: Move, file: string): string {
  if (/\.s[ac]ss$/.test(file)) return compileSass(move, file);
  if (isCode(file)) carry(move, file);
  else copy(move, file);
  return file;
}

/** Carries what `file` imports as `specifier`. It gives the specifier to write, and the old file if it is one. */
export function followImport(move: Move, file: string, specifier: string): { specifier: string; target?: string } {
  const { root } = move.old;
  const isPath = /^(?:\.\.?(?:\/|$)|@site\/)/.test(specifier) || file.endsWith('.css');
  const own = /^@theme\//.test(specifier) && !isSupplied(specifier) && `@site/src/${specifier.slice(1)}`;
  const typed = own || (isPath ? specifier.replace(/[?#].*/, '') : undefined);
  const found = typed && !typed.startsWith('/') && findModule(targetOf(move, file, typed));
  if (typed && found && !isHidden(pathFrom(root, found))) {
    const target = carryModule(move, found);
    const written = target === found ? typed : typed.replace(/\.s[ac]ss$/, '.css');
    return { specifier: repairPath(move, file, written, target) + (own ? '' : specifier.slice(typed.length)), target };
  }
  const bare = specifier.replace(/^~/, '');
  const name = packageOf(bare);
  const isPackage =
    /^(?:@[\w.-]+\/)?\w[\w.-]*$/.test(name) && !/^@(?:site|theme|generated|docusaurus)|^react(?:-dom)?$/.test(name);
  const isNamed = !file.endsWith('.css') || specifier.startsWith('~') || findPackage(dirname(file), name);
  if (!isPackage || !isNamed || isBuiltin(bare) || isSupplied(bare)) return { specifier };
  if (!move.packages.has(name)) move.packages.set(name, file);
  return { specifier: bare };
}

/** Carries all that a script or a style sheet imports, and repairs the paths that the move changes. */
export function repairCode(move: Move, file: string, text: string = textAt(move, placeOf(move, file))): string {
  const followed = new Map(importsOf(file, text).map((typed) => [typed, followImport(move, file, typed)]));
  move.imports.set(
    file,
    [...followed.values()].flatMap(({ target }) => target ?? []),
  );
  return text.replace(/(?<=["'`(])[^"'`()\n]+(?=["'`)])/g, (typed) => followed.get(typed)?.specifier ?? typed);
}

/** A script, and every old file that it imports in any number of steps. */
export function reachedFrom(move: Move, file: string): Set<string> {
  const reached = new Set([file]);
  for (const each of reached) for (const imported of move.imports.get(each) ?? []) reached.add(imported);
  return reached;
}
