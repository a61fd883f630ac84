import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { check } from '../../bin/dist/index.js';
import { eventually } from '../support/browser.ts';
import { buildFolder, buildSite, gatefold, makeSite, startServer, writeFiles } from '../support/site.ts';

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="2"/>`;
const head = "openapi: 3.1.0\ninfo: { title: Shop, version: '1' }\n";
const open = "  /open: { get: { responses: { '200': { description: Fine } } } }\n";
const publicSpec = `# As typed\r\n${head}paths:\n${open}x-internal: false\n`;
const mixedSpec = `${head}paths:\n${open}  /staff: { x-internal: true, get: { summary: SECRET } }\nx-price: 1.10\nx-on: 'no'\n`;

function link(root, links) {
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    symlinkSync(join(root, target), join(root, name));
  }
  return root;
}

const faultsOf = async (root) =>
  (await check({ site: root })).map(({ code, file, message }) => `${code} ${file}: ${message}`);
const copyOf = (site, name) => site.files().find((file) => file.startsWith(`assets/files/${name}-`));

describe('a spec file that is linked to or kept in static/', () => {
  test('loses its internal parts and keeps its format, or stays byte for byte if it has none', async () => {
    const site = await buildSite(
      {
        'content/index.md': '[a](../specs/mixed.yaml) [b](../specs/open.yaml) [c](/shop.yaml) [d](./loose.json)',
        'content/loose.json': JSON.stringify(parse(mixedSpec)),
        'specs/mixed.yaml': mixedSpec,
        'specs/open.yaml': publicSpec,
        'static/shop.yaml': mixedSpec,
        'static/openapi': mixedSpec,
        'static/plain.yaml': publicSpec,
      },
      undefined,
      { args: ['--strict'] },
    );
    expect(site.output).not.toContain('error');
    for (const path of [copyOf(site, 'mixed'), 'shop.yaml', 'openapi']) {
      expect(Object.keys(parse(site.read(path)).paths)).toEqual(['/open']);
      expect(site.read(path)).toMatch(/^openapi: .*\nx-price: 1\.10\nx-on: "no"\n$/s);
    }
    expect(Object.keys(JSON.parse(site.read(copyOf(site, 'loose'))).paths)).toEqual(['/open']);
    expect([site.read(copyOf(site, 'open')), site.read('plain.yaml')]).toEqual([publicSpec, publicSpec]);
    expect(site.page('/')).toContain(`href="/${copyOf(site, 'mixed')}"`);
  });

  test('in many files, it is published whole, and of its parts only those that hide nothing', async () => {
    const site = await buildSite({
      'content/index.md': 'Text.',
      'static/api/root.yaml': `${head}paths:\n  /open: { $ref: open.yaml }\n  /staff: { $ref: admin.yaml, x-internal: true }\n`,
      'static/api/open.yaml': "get: { responses: { '200': { description: Fine } } }\n",
      'static/api/admin.yaml': 'get: { description: { $ref: admin.md } }\n',
      'static/api/admin.md': 'SECRET\n',
    });
    expect(site.files().filter((file) => file.startsWith('api/'))).toEqual(['api/open.yaml', 'api/root.yaml']);
    expect(parse(site.read('api/root.yaml')).paths).toEqual({ '/open': parse(site.read('api/open.yaml')) });
  });

  test('is refused when its internal parts cannot be taken out', async () => {
    const root = makeSite({
      'content/index.md': 'Text.',
      'static/broken.yaml': `${mixedSpec}components: { schemas: { A: { $ref: nowhere.yaml } } }\n`,
      'static/schema.json': '{ "properties": { "cost": { "x-internal": true } } }',
      'static/whole.yaml': `${head}x-internal: true\n`,
      'static/wide.yaml': Buffer.from(mixedSpec, 'utf16le'),
    });
    expect(await faultsOf(root)).toEqual(
      ['broken.yaml', 'schema.json', 'whole.yaml', 'wide.yaml'].map((name) =>
        expect.stringContaining(`private-file static/${name}`),
      ),
    );
  });
});

describe('hidden files', () => {
  test('stay out of static/, but for those that hosts read or the config lists, and serve gives only those', async () => {
    const kept = ['.htaccess', '.listed/a.txt', '.nojekyll', '.well-known/security.txt', '_headers'];
    const dropped = ['.env', '.a.md.swp', 'a.txt~', '#a.txt#', '~$a.docx', '.git/HEAD', '.listed/.env', 'b/.env'];
    const files = Object.fromEntries([...kept, ...dropped].map((name) => [`static/${name}`, '# Text']));
    const config = { publicFiles: ['static/.listed'] };
    const site = await buildSite({ 'content/index.md': 'Text.', ...files }, config, { args: ['--strict'] });
    expect([...kept, ...dropped].filter(site.has)).toEqual(kept);
    writeFiles(site.out, { '.env': 'Left here' });
    const { url } = await startServer(['serve', site.root]);
    const paths = ['.listed/a.txt', '.well-known/security.txt', '.env', '.gatefold-manifest'];
    const statuses = await Promise.all(paths.map(async (path) => (await fetch(url + path)).status));
    expect(statuses).toEqual([200, 200, 404, 404]);
  });

  test('are an error through a reference, a link, an import or a symbolic link', async () => {
    const root = makeSite({
      '.env': 'SECRET',
      'static/.env': 'SECRET',
      'content/link.md': '[a](/.env)',
      'content/image.md': '![a](../.env)',
      'content/import.mdx':
        "import CodeBlock from '@theme/CodeBlock';\nimport Env from '!!raw-loader!../.env';\n\n<CodeBlock>{Env}</CodeBlock>",
      'specs/shop.yaml': "openapi: 3.1.0\ninfo: { title: A, version: '1', description: { $ref: ../.env } }\n",
    });
    link(root, { 'content/a.txt': '.env', 'static/.well-known/b.txt': '.env' });
    expect(await faultsOf(root)).toEqual([
      expect.stringMatching(/^unreadable-file content\/a.txt: .*leads to "\.env"/),
      expect.stringMatching(/^missing-image content\/image.md: .*hidden/),
      expect.stringMatching(/^missing-partial content\/import.mdx: .*hidden/),
      expect.stringMatching(/^broken-link content\/link.md: .*hidden/),
      expect.stringMatching(/^broken-ref specs\/shop.yaml: .*hidden/),
      expect.stringMatching(/^unreadable-file static\/.well-known\/b.txt: /),
    ]);
  });

  test('are read where the config or a package manager names them', async () => {
    const root = makeSite(
      {
        '.docs/index.mdx':
          "import CodeBlock from '@theme/CodeBlock';\nimport Env from '!!raw-loader!../.env.example';\n\n<CodeBlock>{Env}</CodeBlock>",
        '.env.example': 'KEY=',
        '.generated/.shop.yaml': `${head}paths: { $ref: ../node_modules/paths/all.yaml }\n`,
        'node_modules/.pnpm/paths/all.yaml': open,
      },
      {
        contentDir: '.docs',
        publicFiles: ['.env.example'],
        specs: { a: { file: '.generated/.shop.yaml', route: '/a' } },
      },
    );
    expect(await faultsOf(link(root, { 'node_modules/paths': 'node_modules/.pnpm/paths' }))).toEqual([]);
  });

  test('an image that a guide names is published, frozen and watched, and the file beside it is not', async () => {
    const root = makeSite({
      'content/index.md': '![a](.gitbook/assets/a.svg) ![b](/.icons/b.svg)',
      'content/.gitbook/assets/a.svg': svg(3),
      'content/.gitbook/assets/unused.svg': svg(4),
      'static/.icons/b.svg': svg(5),
    });
    const site = await buildFolder(root, { args: ['--strict'] });
    const images = site.files().filter((file) => /(?<!^assets\/theme\/.*)\.svg$/.test(file));
    expect(images).toEqual([copyOf(site, 'a'), copyOf(site, 'b')]);
    expect(images.map(site.read)).toEqual([svg(3), svg(5)]);

    const dev = await startServer(['dev', root]);
    writeFiles(root, { 'content/.gitbook/assets/a.svg': svg(77) });
    await eventually(async () => (await fetch(dev.url)).text()).toContain('width="77"');
    await dev.stop();
    expect((await gatefold(['snapshot', '1.0', root])).code).toBe(0);
    expect(readFileSync(join(root, 'versions/1.0/content/.gitbook/assets/a.svg'), 'utf8')).toBe(svg(77));
  });
});

test('a name that starts with _ hides a spec, which can still be a part of another', async () => {
  const site = await buildSite({
    'specs/_old/unreleased.yaml': `${head}paths:\n${open}`,
    'specs/_next.yaml': `${head}paths:\n${open}`,
    'specs/shop.yaml': `${head}paths: { $ref: '_next.yaml#/paths' }\n`,
  });
  expect(site.files().filter((file) => file.endsWith('openapi.json'))).toEqual(['api/shop/openapi.json']);
  expect(site.page('/api/shop')).toContain('/open');
});

test('only a draft may import a draft, and no file may be written into .git', async () => {
  const imports = "import Next from './next.md';\n\n<Next />";
  const root = makeSite({
    'content/next.md': '---\ndraft: true\n---\nSECRET',
    'content/also.mdx': `---\ndraft: true\n---\n${imports}`,
    'content/index.mdx': imports,
    'content/odd.md': '---\nslug: /.git/hooks\n---\nText.',
  });
  expect(new Set(await faultsOf(root))).toEqual(
    new Set([
      expect.stringMatching(/^missing-partial content\/index.mdx: .*is a draft/),
      expect.stringMatching(/^reserved-path content\/odd.md: .*hooks\.md/),
      expect.stringMatching(/^reserved-path content\/odd.md: .*index\.html/),
    ]),
  );
});

test('a component cannot import data with internal parts, which an island would send to the browser', async () => {
  const root = makeSite({
    'content/index.mdx': '<Version />',
    'data/shop.json': JSON.stringify(parse(mixedSpec)),
    'theme/islands/Version.tsx': "import spec from '../../data/shop.json';\nexport default () => spec.info.version;",
  });
  expect(await faultsOf(root)).toEqual([expect.stringMatching(/^private-file data\/shop.json/)]);
});

test('a description loses its comments in every download, and keeps those in its code', async () => {
  const description = 'A <!-- SECRET -->b `<!-- one -->`\n\n<!-- SECRET\nSECRET -->\n\n    <!-- two -->\n';
  const responses = { 200: { description: 'Fine<!-- SECRET -->' } };
  const spec = { ...parse(head), paths: { '/open': { get: { description, responses } } } };
  const site = await buildSite({ 'specs/shop.json': JSON.stringify(spec) });
  expect(JSON.parse(site.read('api/shop/openapi.json')).paths['/open'].get).toEqual({
    description: 'A b `<!-- one -->`\n\n<!--\n -->\n\n    <!-- two -->\n',
    responses: { 200: { description: 'Fine' } },
  });
  expect(site.files().filter((file) => !file.endsWith('.js') && site.read(file).includes('SECRET'))).toEqual([]);
});

test('a translation that is unlisted is listed nowhere, and its original still is', async () => {
  const files = { 'content/index.md': '# Home', 'content/a.md': '# Open' };
  const site = await buildSite(
    { ...files, 'locales/ja/content/a.md': '---\nunlisted: true\n---\n# Unready' },
    { url: 'https://docs.example', locales: ['en', 'ja'] },
  );
  expect(site.files().filter((file) => site.read(file).includes('Unready'))).toEqual(['ja/a/index.html']);
  expect(site.read('sitemap.xml').match(/(?<=<loc>)[^<]*\/a(?=<)/g)).toEqual(['https://docs.example/a']);
});

test('UTF-16 with no byte-order mark gets the encoding error, in every kind of file', async () => {
  const files = {
    'content/index.md': '# Title\n',
    'content/_category_.json': '{}',
    'locales/ja/ui.json': '{}',
    'specs/shop.yaml': head,
    'static/_redirects': '/a /b',
  };
  for (const turn of [(bytes) => bytes, (bytes) => bytes.swap16()]) {
    const wide = Object.entries(files).map(([name, text]) => [name, turn(Buffer.from(text, 'utf16le'))]);
    const faults = await faultsOf(makeSite(Object.fromEntries(wide), { locales: ['en', 'ja'] }));
    for (const name of Object.keys(files)) expect(faults.join('\n')).toContain(`"${name}" is not UTF-8 text.`);
  }
  const styled = makeSite({ 'content/index.md': 'Text.', 'theme/custom.css': Buffer.from('a {}', 'utf16le') });
  expect(await faultsOf(styled)).toEqual([expect.stringContaining('"theme/custom.css" is not UTF-8 text.')]);
});
