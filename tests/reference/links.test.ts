import { expect, test } from 'vitest';
import { buildFolder, buildSite, scratch, writeFiles } from '../support/site.ts';
import { buildSpecs, returning, spec, text } from './support.ts';

const linking = (urls) =>
  spec({
    paths: Object.fromEntries(
      urls.map((url, at) => [`/p${at}`, { get: returning(text, { description: `See [it](${url}).` }) }]),
    ),
  });
const elsewhere = (count) => Array.from({ length: count }, (_, at) => `/docs/limits-${at}`);
const home = { 'content/index.md': '# Home\n\nHello.' };

test("another site's files, fragments and links in one line of JSON are all in the one warning", async () => {
  const mixed = linking([...elsewhere(7), '../guide.md', 'files/a.pdf', 'sibling', '#their-heading', '/']);
  const files = {
    'specs/mixed.json': JSON.stringify(mixed),
    'specs/repeated.json': JSON.stringify(linking(Array(10).fill('/docs/limits'))),
  };
  const site = await buildSite({ ...home, ...files });
  expect(site.code, site.output).toBe(0);
  expect(site.output.match(/^\S*: warning: .*/gm)).toEqual([
    expect.stringMatching(/mixed\.json seems .* 10 of its links/),
    expect.stringMatching(/repeated\.json seems .* 10 of its links/),
  ]);
});

test('a few broken links fail the build, however many locales show them', async () => {
  const site = await buildSpecs({ few: linking(elsewhere(9)) }, {}, home, { locales: ['en', 'ja'] });
  expect(site.code).toBe(1);
  expect(site.output.match(/few\.json:\d+: error/g)).toHaveLength(9);
});

test('a broken link is reported at each line that has it', async () => {
  const yaml = `openapi: 3.1.0
info: { title: Shop, version: '1' }
paths:
  /a:
    get:
      description: See [it](/gone).
      summary: Gets [a thing](/gone) now
      externalDocs: { url: /gone }
      responses:
        '200':
          description: |
            Found, with a [good link](#/paths/~1a/get!c=200&path=one&t=response).

            See [it](/gone).
          content:
            application/json:
              schema:
                properties:
                  one: { type: string, description: 'See [it](/gone).' }
                  two: { type: string, description: 'See [it](/gone).' }
                  three:
                    oneOf:
                      - { const: a, title: A, description: 'Or [this](/gone).' }
                      - { const: b }
`;
  const site = await buildSite({ 'specs/shop.yaml': yaml });
  const lines = Array.from(site.output.matchAll(/shop\.yaml:(\d+): (?:error|warning)/g), ([, line]) => Number(line));
  expect(lines, site.output).toEqual([6, 7, 8, 14, 19, 20, 23]);
});

test('after a guide is edited or moved, a warm build has the same references as a cold one', async () => {
  const config = { url: 'https://docs.example', specs: { a: { file: 'specs/a.json', route: '/a', layout: 'pages' } } };
  const files = {
    ...home,
    'content/limits.md': '# Limits\n\nFew.',
    'specs/a.json': JSON.stringify(linking(['../content/limits.md'])),
  };
  const { root } = await buildSite(files, config);
  writeFiles(root, {
    'content/limits.md': '---\nslug: /quota\n---\n# Limits\n\n[One](/a/operations/get-p0#response/200).',
  });
  const warm = await buildFolder(root, { args: ['--strict'] });
  const cold = await buildFolder(root, { args: ['--no-cache'], out: scratch() });
  expect(warm.code, warm.output).toBe(0);
  expect(warm.read('a/operations/get-p0.md')).toContain('[it](https://docs.example/quota)');
  const contents = (site) =>
    site
      .files()
      .filter((file) => !file.startsWith('.'))
      .map((file) => [file, site.read(file)]);
  expect(contents(warm)).toEqual(contents(cold));
});
