import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf } from '../support/fixtures.ts';
import { buildFolder, gatefold, makeSite, scratch, writeFiles } from '../support/site.ts';

/** Links of each kind, since a thread guesses that a link stays as it is typed. */
const descriptions = [
  'Plain text.',
  'See [the label](https://label.example/a_(b)).',
  'See [the guide](/guide#tempo) and [the first](api:api/op0).',
  'A [broken link](/nowhere), and the [same](/nowhere) again.',
  '<a id="own"></a>Back to [here](#own). ![Sleeve](/sleeve.svg)',
];

const operation = (index) => `
  /tracks${index}:
    get:
      operationId: op${index}
      tags: [tag${index % 7}]
      description: '${descriptions[index % descriptions.length]}'
      responses:
        '404': { description: Missing }
        '200':
          description: Found
          content: { application/json: { schema: { $ref: '#/components/schemas/Track' } } }`;

/** Enough pages for a thread, with keys and numbers that a careless copy would change. */
const spec = `openapi: 3.1.0
info: { title: Tracks, version: '1' }
paths:${Array.from({ length: 410 }, (_, index) => operation(index)).join('')}
components:
  schemas:
    Track:
      type: object
      properties:
        price: { type: number, example: 1.10, description: 'As in [the guide](/guide).' }
        '33': { type: string }
        '7': { $ref: '#/components/schemas/Track' }
`;

const files = {
  'specs/api.yaml': spec,
  'content/guide.md': '# Guide\n\n## Tempo\n\n[A field](api:api/Track)',
  'static/sleeve.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
  'locales/ja/specs/api.yaml': 'tracks:\n  source: Plain text.\n  translation: 平文です。\n',
};

const config = {
  url: 'https://docs.music.example',
  baseUrl: '/base/',
  trailingSlash: true,
  locales: ['en', 'ja'],
  onBrokenLinks: 'warn',
  specs: { api: { file: 'specs/api.yaml', route: '/api' } },
};

test('a large reference has the same bytes and warnings with and without threads, cold and warm', async () => {
  const root = makeSite(files, config);
  const run = (workers, args) =>
    buildFolder(root, { out: join(scratch(), 'out'), env: { GATEFOLD_WORKERS: workers }, args });
  const alone = await run('0', ['--no-cache']);
  expect(alone.code).toBe(0);
  expect(alone.stderr).toMatch(/specs\/api\.yaml:\d+.*\n?.*nowhere/);
  expect(alone.page('/ja/api/operations/op0')).toContain('平文です。');
  const expected = contentsOf(alone.out);
  for (const state of ['cold', 'warm']) {
    const shared = await run('2', []);
    expect(shared.stderr, state).toBe(alone.stderr);
    expect(contentsOf(shared.out), state).toEqual(expected);
  }
}, 300_000);

test('check finds the same faults in a large reference with and without threads', async () => {
  const root = makeSite(files, config);
  const run = (workers) => gatefold(['check', root, '--format', 'json'], { env: { GATEFOLD_WORKERS: workers } });
  const [alone, shared] = [await run('0'), await run('2')];
  expect(JSON.parse(alone.stdout)).toContainEqual(
    expect.objectContaining({ file: 'specs/api.yaml', line: expect.any(Number), code: 'broken-link' }),
  );
  expect(shared.stdout).toBe(alone.stdout);
}, 300_000);

const guides = Object.fromEntries(
  Array.from({ length: 260 }, (_, index) => [`content/p${index}.md`, `# Page ${index}`]),
);

test("a site's own parts are rendered on threads, and their faults are reported as on one thread", async () => {
  const footer = (body) => `export default function Footer() { ${body} }`;
  const root = makeSite({
    ...guides,
    'theme/Footer.tsx': footer("return <p>Thread {process.getBuiltinModule('worker_threads').threadId}.</p>;"),
  });
  const run = (workers) => buildFolder(root, { env: { GATEFOLD_WORKERS: workers } });
  const site = await run('1');
  const threads = new Set(Object.keys(guides).map((_, index) => /Thread (\d+)/.exec(site.page(`/p${index}`))[1]));
  expect(threads).toContain('1');

  writeFiles(root, { 'theme/Footer.tsx': footer("throw new Error('No footer');") });
  const [alone, shared] = [await run('0'), await run('1')];
  expect(alone.stderr).toContain('Rendering failed: No footer');
  expect(shared.stderr).toBe(alone.stderr);
}, 300_000);

test('many guides, with embeds, a post and a page, have the same bytes on five threads as on one', async () => {
  const guide = (index) => `Text ${index}, and [a link](./p0.md#tempo).\n\n## Tempo\n\n::operation{id=op0}\n`;
  const root = makeSite(
    {
      ...Object.fromEntries(Array.from({ length: 760 }, (_, index) => [`content/p${index}.md`, `# Page ${index}`])),
      ...Object.fromEntries([0, 300, 759].map((index) => [`content/p${index}.md`, guide(index)])),
      'specs/api.yaml': spec.replace(/paths:.*(?=\ncomponents:)/s, `paths:${operation(0)}`),
      'content/guide.md': '# Guide',
      'blog/2024-05-01-news.md': '---\nauthors: { name: Ana }\n---\n\n# News\n\nText.\n',
      'pages/about.md': '# About\n\nText.\n',
    },
    { specs: { api: { file: 'specs/api.yaml', route: '/api' } } },
  );
  const run = (workers) =>
    buildFolder(root, { out: join(scratch(), 'out'), env: { GATEFOLD_WORKERS: workers }, args: ['--no-cache'] });
  const [alone, shared] = [await run('0'), await run('5')];
  expect(alone.code).toBe(0);
  expect(alone.page('/p759')).toContain('/tracks0');
  expect(contentsOf(shared.out)).toEqual(contentsOf(alone.out));
}, 300_000);

test("a warm build repeats a spec's faults, and finds those that a new setting makes", async () => {
  const marked = `openapi: 3.1.0
info: { title: Tracks, version: '1' }
x-tagGroups: [{ name: All, tags: [nowhere] }]
components: { schemas: { Track: { type: object, properties: { isrc: { type: string, x-dataset: Codes } } } } }
`;
  const settings = (name) => `export default { datasets: { ${name}: { description: 'Text.' } } };`;
  const root = makeSite({ 'specs/api.yaml': marked, 'site.config.ts': settings('Codes') });
  const [cold, warm] = [await buildFolder(root), await buildFolder(root)];
  expect(cold.stderr).toContain('unknown-tag');
  expect(warm.stderr).toBe(cold.stderr);
  writeFiles(root, { 'site.config.ts': settings('Names') });
  expect((await buildFolder(root)).stderr).toContain('No dataset is named "Codes"');
});
