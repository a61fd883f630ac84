import { basename, isAbsolute, join } from 'node:path';
import { type Move, note, pathFrom, textAt, toJson } from './move.ts';
import { findPackage, isFile } from './old/resolve.ts';
import { asOptions, asText } from './old/values.ts';

/** Writes `package.json` with the packages that the new site still imports, and reports those that are not installed. */
export function writeManifest(move: Move): void {
  const { root, file, scripts } = move.old;
  const read = (folder: string): Record<string, unknown> =>
    asOptions(isFile(join(folder, 'package.json')) && scripts.run(join(folder, 'package.json')));
  const old = read(root);
  const listed = { ...asOptions(old.devDependencies), ...asOptions(old.dependencies) };
  const drawsDiagrams = (place: string): boolean =>
    /\.mdx?$/.test(place) && /^[ \t]*(?:`{3,}|~{3,})mermaid/m.test(textAt(move, place));
  if ([...move.files.keys()].some(drawsDiagrams)) move.packages.set('mermaid', join(root, file));

  const dependencies = [...move.packages].sort().flatMap(([name, importer]) => {
    const installed = findPackage(root, name);
    const version =
      asText(listed[name]) ?? asText(installed && read(installed).version) ?? (name === 'mermaid' ? '^13' : undefined);
    if (version === undefined || /^(?:workspace|file|link|portal|catalog):/.test(version)) {
      note(
        move,
        importer,
        `The package "${name}" has no published version in package.json.`,
        'Install it in the new site.',
      );
      return [];
    }
    if (!installed) {
      const remedy = 'It is in the new package.json: run "npm install", and look at the pages that use it.';
      note(move, importer, `The package "${name}" is not installed, so what it draws is missing.`, remedy);
    }
    return [[name, version]];
  });
  for (const [name, importer] of scripts.missing) {
    // The sidebars and the list of versions that docusaurus-openapi-docs generates give way to the reference.
    if (/^(?:sidebar|versions)\b/.test(basename(name)) && isAbsolute(name)) continue;
    const what = isAbsolute(name)
      ? `The file ${pathFrom(root, name)} is missing`
      : `The package "${name}" is not installed`;
    note(
      move,
      importer,
      `${what}, so any setting that it computes is left out.`,
      'Compare site.config.ts with this file.',
    );
  }
  const commands = Object.fromEntries(['dev', 'build', 'check'].map((name) => [name, `gatefold ${name}`]));
  const name = asText(old.name) ?? 'docs';
  move.files.set(
    'package.json',
    toJson({ name, private: true, scripts: commands, dependencies: Object.fromEntries(dependencies) }),
  );
  move.files.set('.gitignore', 'node_modules/\nout/\n.gatefold/\n');
}
