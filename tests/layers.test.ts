import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { listFiles, repository } from './support/site.ts';

/** From the top. A folder or file imports only from the rows below its own. */
const generatorLayers = [
  ['cli', 'index.ts', 'worker.ts'],
  ['commands'],
  ['server'],
  ['plan.ts'],
  ['output'],
  ['site', 'render'],
  ['load'],
  ['releases'],
  ['diff'],
  ['datasets', 'i18n', 'search'],
  ['openapi'],
  ['linker.ts'],
  ['content.ts'],
  ['markdown', 'session.ts', 'urls.ts'],
  ['config', 'sources'],
  ['gate'],
  ['output-file.ts'],
  ['data', 'tasks', 'esbuild.ts', 'feed.ts'],
  [
    'diagnostics.ts',
    'hash.ts',
    'limits.ts',
    'nearest.ts',
    'offsets.ts',
    'package.ts',
    'paths.ts',
    'progress.ts',
    'rename.ts',
    'variables.ts',
    'xml.ts',
    'regexp.ts',
  ],
];

const themeLayers = [
  ['server.tsx', 'scripts', 'dev'],
  ['renderer.tsx'],
  ['layouts'],
  ['changelog', 'chrome'],
  ['blog', 'datasets', 'islands', 'search'],
  ['api'],
  ['calls'],
  ['prose'],
  ['rendering'],
  ['client', 'custom', 'strings', 'styles', 'dataset-names.ts', 'parts.ts', 'public.ts'],
  ['model.ts'],
  ['model'],
];

/** Each import, of types too, from one child of `root` to another. */
function crossings(root) {
  const files = listFiles(join(repository, root)).filter((file) => /\.tsx?$/.test(file) && !file.includes('/starter/'));
  return files.flatMap((file) =>
    [...readFileSync(join(repository, root, file), 'utf8').matchAll(/(?:from |import\(?\s?)'(\.[^']+\.tsx?)'/g)]
      .map(([, path]) => posix.join(posix.dirname(file), path))
      .map((target) => ({ from: file.split('/')[0], to: target.split('/')[0], text: `${file} imports ${target}` }))
      .filter(({ from, to }) => to !== '..' && to !== from),
  );
}

test.each([
  ['src/generator', generatorLayers],
  ['src/theme', themeLayers],
])('each part of %s imports only from the layers below it', (root, layers) => {
  const depthOf = (name) => layers.findIndex((layer) => layer.includes(name));
  const all = crossings(root);
  expect(all.length).toBeGreaterThan(100);
  const upward = all.filter(({ from, to }) => depthOf(from) < 0 || depthOf(from) >= depthOf(to));
  expect(upward.map(({ text }) => text)).toEqual([]);
});

test.each(['src/shared'])('no folder of %s is in a cycle of imports', (root) => {
  let left = crossings(root);
  // An import of something that imports nothing is in no cycle, and neither is one that nothing leads to.
  for (let count = -1; count !== left.length; ) {
    count = left.length;
    const before = left;
    left = left.filter(({ from, to }) => before.some((x) => x.from === to) && before.some((x) => x.to === from));
  }
  expect(left.map(({ text }) => text)).toEqual([]);
});

test("nothing but its own folder imports Docusaurus's modules", () => {
  const all = crossings('src');
  expect(all.filter(({ from }) => from === 'docusaurus').length).toBeGreaterThan(0);
  expect(all.filter(({ to }) => to === 'docusaurus').map(({ text }) => text)).toEqual([]);
});
