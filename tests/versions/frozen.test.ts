import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildFolder, gatefold, listFiles, makeSite, textOf, writeFiles } from '../support/site.ts';

const picture = (word) => `<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"><title>${word}</title></svg>`;

const spec = (word) => `openapi: 3.1.0
info: { title: Records, version: '1', description: 'Served at {{host}}. ![logo](./img/logo.svg)' }
paths:
  /${word}:
    get: { operationId: list-${word}, summary: List ${word}, responses: { '200': { description: Found } } }
  /secret:
    get: { operationId: secret, x-internal: true, responses: { '200': { description: CANARY } } }
  /deal:
    get: { operationId: deal, x-audience: partner, responses: { '200': { description: PARTNERS } } }
components: { schemas: { Album: { $ref: parts/album.yaml } } }
`;

const index = (word) => `import Note from '@site/shared/_note.md';
import prices from '../data/prices.json';

# Home

Host {{host}}. Price {prices.single}. Later {{later}}.

[Operation](api:records/list-${word}) [Route](/api/records) [Download](/api/records/openapi.json) [Terms](/terms.txt) [About](../pages/about.md)

<Note />

![static](/img/shot.svg) ![same](/img/same.svg) ![angle](<@site/pictures/a b.svg>) ![reference][r]

<img alt="tag" src="@site/pictures/tag.svg" />

<Figure />

[r]: @site/pictures/reference.svg

\`\`\`md
![](@site/pictures/tag.svg)
\`\`\`

::schema{spec=records name=Album}

::forms{spec=records api=Album feed=Album}

::fields

::datasets
`;

const pictures = [
  ...['static/img/shot.svg', 'static/img/figure.svg', 'static/img/card.svg', 'static/img/logo.svg'],
  ...['pictures/a b.svg', 'pictures/tag.svg', 'pictures/reference.svg', 'shared/note.svg'],
  ...['specs/img/logo.svg', 'specs/parts/cover.svg'],
];

/** Every part of the site says `word`. */
const saying = (word, variables) => ({
  ...Object.fromEntries(pictures.map((file) => [file, picture(word)])),
  'static/img/same.svg': picture('same'),
  'static/terms.txt': `Terms ${word}`,
  'static/unused.txt': 'Unused',
  'content/index.md': index(word),
  'content/card.md': '---\nimage: /img/card.svg\n---\n# Card\n\nText.',
  'pages/about.md': `# About\n\nHost {{host}}. ![about](/img/shot.svg) [Call](api:records/list-${word})`,
  'shared/_note.md': `Note ${word}. ![note](./note.svg)`,
  'data/prices.json': JSON.stringify({ single: word }),
  'specs/records.yaml': spec(word),
  'specs/parts/album.yaml': `properties:\n  ${word}_field: { type: string, x-dataset: core, description: '![cover](./cover.svg)' }`,
  'theme/components/Figure.tsx': 'export default () => <img alt="figure" src="/img/figure.svg" />;',
  'site.config.ts': `export default ${JSON.stringify({
    url: 'https://docs.example.com',
    audiences: ['partner'],
    variables: { host: `${word}.example`, token: 'UNUSED-VALUE', year: word, ...variables },
    datasets: { core: { description: `Dataset ${word}` } },
    navbar: { logo: { src: '/img/logo.svg' } },
    footer: { copyright: 'Copyright {{year}}' },
    specs: { records: { file: 'specs/records.yaml', route: '/api/records', notice: `Notice ${word}` } },
  })};`,
});

function commit(root, date) {
  const env = { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  const git = (...args) => execFileSync('git', args, { cwd: root, env, stdio: 'pipe' });
  git('init');
  git('add', '-A');
  git('-c', 'user.name=A', '-c', 'user.email=a@example.com', '-c', 'commit.gpgsign=false', 'commit', '-m', date);
}

const root = makeSite({ ...saying('old'), '.gitignore': 'out\n.gatefold' });
commit(root, '2020-03-04T12:00:00Z');
const made = await gatefold(['snapshot', '1.0', root]);
writeFiles(root, saying('new', { later: 'filled' }));
commit(root, '2026-05-06T12:00:00Z');
const site = await buildFolder(root);

const imageOf = (html, alt) => /src="([^"]*)"/.exec(new RegExp(`<img[^>]*alt="${alt}"[^>]*>`).exec(html)[0])[1];
const linkOf = (html, label) => new RegExp(`href="([^"]*)"[^>]*>${label}<`).exec(html)[1];
const served = (url) => site.read(decodeURI(url));

test('the site builds after all has changed, even the operation that a frozen guide links to', () => {
  expect(made.code, made.output).toBe(0);
  expect(site.code, site.output).toBe(0);
  expect(site.output).not.toContain('warning');
});

describe.each([
  ['the snapshot', '', 'old', 'new'],
  ["today's version", '/next', 'new', 'old'],
])('%s', (_, base, word, other) => {
  test('shows its own variables, partials, data and datasets', () => {
    const text = textOf(site.page(base));
    for (const part of [`Host ${word}.example`, `Price ${word}`, `Note ${word}`, `Dataset ${word}`, `${word}_field`])
      expect(text).toContain(part);
    expect(text).toContain(word === 'old' ? 'Later {{later}}' : 'Later filled');
    expect(text).not.toContain(`${other}_field`);
  });

  test.each(['static', 'angle', 'reference', 'tag', 'note', 'figure', 'cover'])('shows its own %s image', (alt) => {
    expect(served(imageOf(site.page(base), alt))).toBe(picture(word));
  });

  test('has its own card image and linked files', () => {
    const card = /og:image" content="https:\/\/docs.example.com([^"]*)"/.exec(site.page(`${base}/card`))[1];
    expect(served(card)).toBe(picture(word));
    expect(served(linkOf(site.page(base), 'Terms'))).toBe(`Terms ${word}`);
  });

  test('has its own reference, and its links lead there', () => {
    const html = site.page(`${base}/api/records`);
    for (const part of [`List ${word}`, `Notice ${word}`, `Served at ${word}.example`])
      expect(textOf(html)).toContain(part);
    expect(textOf(html)).not.toContain(`List ${other}`);
    expect(served(imageOf(html.slice(html.indexOf('<main')), 'logo'))).toBe(picture(word));
    expect(['Operation', 'Route', 'Download'].map((label) => linkOf(site.page(base), label).split('#')[0])).toEqual([
      `${base}/api/records`,
      `${base}/api/records`,
      `${base}/api/records/openapi.json`,
    ]);
  });

  test('has its own downloads', () => {
    const files = ['api/records/openapi.json', 'schemas/records/Album.schema.json', 'datasets/fields.csv'];
    for (const folder of word === 'old' ? ['', '/1.0'] : [base]) {
      for (const file of files) {
        expect(site.read(`${folder}/${file}`), file).toContain(`${word}_field`);
        expect(site.read(`${folder}/${file}`), file).not.toContain(`${other}_field`);
      }
    }
  });

  test('is searched with its own reference', () => {
    const folder = `search-index${base}/`;
    const own = site.files().filter((file) => file.startsWith(folder) && !file.slice(folder.length).includes('/'));
    const index = own.map(site.read).join('');
    expect(index).toContain(`List ${word}`);
    expect(index).not.toContain(`List ${other}`);
  });

  test("has today's logo and footer", () => {
    expect(site.page(base)).toMatch(/class="logo"[^>]*><img src="\/img\/logo.svg"/);
    expect(textOf(site.page(base))).toContain('Copyright new');
  });
});

test('files are copied as typed, and only those in use', () => {
  const frozen = join(root, 'versions/1.0');
  expect(readFileSync(join(frozen, 'content/index.md'), 'utf8')).toBe(index('old'));
  expect(textOf(site.page(''))).toContain('![](@site/pictures/tag.svg)');
  expect(listFiles(join(frozen, 'static'))).toEqual([
    ...['card', 'figure', 'same', 'shot'].map((name) => `img/${name}.svg`),
    'terms.txt',
  ]);
  expect(JSON.parse(readFileSync(join(frozen, 'version.json'), 'utf8')).variables).toEqual({ host: 'old.example' });
});

test("a page outside the versions is today's, and every version links to it", () => {
  expect(textOf(site.page('/about'))).toContain('Host new.example');
  expect(imageOf(site.page('/about'), 'about')).toBe('/img/shot.svg');
  expect(linkOf(site.page('/about'), 'Call')).toMatch(/^\/next\/api\/records#/);
  expect(['', '/next'].map((base) => linkOf(site.page(base), 'About'))).toEqual(['/about', '/about']);
});

test('a file of static/ that has not changed is published once, at its own URL', () => {
  expect(imageOf(site.page(''), 'same')).toBe('/img/same.svg');
  expect(site.files().filter((file) => file.includes('same'))).toEqual(['img/same.svg']);
});

test('a warm build gives the same files, into an empty folder too', async () => {
  const warm = await buildFolder(root, { out: join(makeSite({}), 'out') });
  const contents = (built) =>
    built
      .files()
      .filter((file) => file[0] !== '.')
      .map((file) => [file, built.read(file)]);
  expect(contents(warm)).toEqual(contents(site));
});

test('a frozen spec has no internal part, and each build filters it by audience', async () => {
  const frozen = readFileSync(join(root, 'versions/1.0/specs/records.json'), 'utf8');
  expect(frozen).not.toContain('CANARY');
  expect(frozen).toContain('"x-audience"');
  expect(site.files().filter((file) => /CANARY|PARTNERS/.test(site.read(file)))).toEqual([]);
  const partners = await buildFolder(root, { args: ['--audience', 'partner'], out: join(makeSite({}), 'out') });
  expect(textOf(partners.page('/api/records'))).toContain('PARTNERS');
});

test('pages keep their dates, until one is corrected', async () => {
  expect(textOf(site.page('/card'))).toContain('March 4, 2020');
  expect(textOf(site.page('/next'))).toContain('May 6, 2026');
  expect(site.read('sitemap.xml').match(/(?<=<lastmod>)[\d-]+/g)).toEqual([
    ...Array(3).fill('2020-03-04'),
    '2026-05-06',
  ]);
  writeFiles(root, { 'versions/1.0/content/card.md': '# Card\n\nCorrected.' });
  commit(root, '2026-07-08T12:00:00Z');
  const later = await buildFolder(root);
  expect(textOf(later.page('/card'))).toContain('July 8, 2026');
  expect(textOf(later.page(''))).toContain('March 4, 2020');
});

test("a snapshot outlives today's files, and its lasting links stay right under a later one", async () => {
  expect(site.page('/1.0/api/records')).toContain('url=/api/records');
  expect(site.has('_redirects') ? site.read('_redirects') : '').not.toContain('/1.0');
  expect(await gatefold(['snapshot', '2.0', root])).toMatchObject({ code: 0 });
  for (const folder of ['content', 'shared', 'pictures', 'data', 'specs', 'static'])
    rmSync(join(root, folder), { recursive: true });
  writeFiles(root, {
    'content/index.md': '# Home\n\nAll gone.',
    'pages/about.md': '# About\n\nText.',
    'site.config.ts': "export default { audiences: ['partner'] }",
  });
  const later = await buildFolder(root);
  expect(later.code, later.output).toBe(0);
  expect(textOf(later.page('/1.0/api/records'))).toContain('List old');
  expect(textOf(later.page('/api/records'))).toContain('List new');
  expect(later.read(imageOf(later.page('/1.0'), 'static'))).toBe(picture('old'));
  expect(later.read('1.0/datasets/fields.csv')).toContain('old_field');
});

test('guides that lie outside the site folder are frozen with what they take from it', async () => {
  const top = makeSite({
    'website/site.config.ts': "export default { contentDir: '../docs', locales: ['en', 'ja'] };",
    'website/_part.md': 'Part old.',
    'website/pictures/a.svg': picture('old'),
    'website/locales/ja/content/index.md': "import P from '../website/_part.md';\n\n# 家\n\n<P />",
    'docs/index.md': "import P from '@site/_part.md';\n\n# Home\n\n<P />\n\n![a](../website/pictures/a.svg)",
  });
  const frozen = await gatefold(['snapshot', '1.0', join(top, 'website')]);
  expect(frozen.code, frozen.output).toBe(0);
  writeFiles(top, { 'website/_part.md': 'Part new.', 'website/pictures/a.svg': picture('new') });
  const built = await buildFolder(join(top, 'website'));
  for (const route of ['', '/ja']) expect(textOf(built.page(route))).toContain('Part old');
  expect(built.read(imageOf(built.page(''), 'a'))).toBe(picture('old'));
});
