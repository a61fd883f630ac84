import { expect, test } from 'vitest';
import { gatefold, makeSite, writeFiles } from '../support/site.ts';
import { buildFor, ok, only, page, secretsIn, spec, svg } from './support.ts';

const config = { url: 'https://docs.example', audiences: ['partner'] };

test("a post, an author, a landing block, a tab and a set of guides can be a partner's alone", async () => {
  const files = {
    'content/index.md': `# Home\n\n<Tabs>\n<TabItem value="a">Open</TabItem>\n\n${only('<TabItem value="zztab">zzpanel</TabItem>')}\n</Tabs>\n`,
    'content/terms.md': '---\naudience: partner\ntags: [zztag]\n---\n# zzterms\n',
    'zzset/_category_.json': '{ "audience": "partner" }',
    'zzset/index.md': '# zzguide\n',
    'pages/landing.md': `# Landing\n\nOpen.\n\n${only('<LinkCard title="zzcard" href="/terms" />')}`,
    'pages/zzpage.md': page('# Portal'),
    'blog/authors.yml': 'ana: {name: Ana}\nzzauthor: {name: zzname, page: true, image_url: /img/zzface.svg}\n',
    'static/img/zzface.svg': svg('Face'),
    'blog/2030-01-01-open.md': `---\nauthors: ana\n---\n# News\n\n${only('zzexcerpt')}\nOpen.\n\n<!-- truncate -->\n\nMore.\n`,
    'blog/2031-01-01-zzpost.md': '---\naudience: partner\nauthors: zzauthor\ntags: [zzlabel]\n---\n# Deal\n\nText.\n',
  };
  const root = makeSite(files, { ...config, docs: [{ id: 'zzset' }], blog: { onUntruncatedBlogPosts: 'ignore' } });
  const [open, own] = [await buildFor(root), await buildFor(root, ['partner'])];
  expect([open.faults, own.faults]).toEqual([[], []]);
  expect(secretsIn(open.output)).toEqual([]);
  expect(Object.keys(open.output)).toContain('blog/rss.xml');
  expect(secretsIn(own.output)).toEqual(expect.arrayContaining(secretsIn(files)));
});

test('a mark where nothing can be hidden is an error: on a React page, and in the notes of a release', async () => {
  const { faults } = await buildFor(
    makeSite(
      {
        'pages/a.jsx': `import { PageMeta } from 'gatefold/theme';\nexport default () => <h1>A<PageMeta audience="partner" /></h1>;`,
        'specs/a.json': spec({}),
        'specs/_releases/1/release.yaml': `format: 1\norder: 1\nnotes: ${JSON.stringify(only('Secret'))}\n`,
      },
      config,
    ),
  );
  expect(faults).toEqual(['pages/a.jsx:undefined unclear-mark', 'specs/_releases/1/release.yaml:3 unclear-mark']);
});

test('the changelog stops naming a part that was released in public and is now for a partner', async () => {
  const shop = (paths, fields) =>
    spec({
      paths: { '/a': { get: ok({ $ref: '#/components/schemas/Order' }) }, ...paths },
      components: { schemas: { Order: { properties: { id: {}, ...fields } } } },
    });
  const later = (mark) =>
    shop(
      {
        '/zzbulk/{id}': {
          get: {
            ...mark,
            parameters: [{ name: 'id', in: 'path', required: true, schema: {} }],
            ...ok({ $ref: '#/components/schemas/Order' }),
          },
        },
      },
      { zzfield: mark, colour: {} },
    );
  const root = makeSite({ 'content/changelog.md': '# Changes\n\n::changelog\n', 'specs/shop.json': shop() }, config);
  for (const name of ['1', '2']) {
    expect(await gatefold(['release', name, root])).toMatchObject({ code: 0 });
    writeFiles(root, { 'specs/shop.json': later({}) });
  }
  const changelog = ({ output }) => ({ json: output['changelog/changes.json'] });
  expect(secretsIn(changelog(await buildFor(root)))).toEqual(['zzbulk', 'zzfield']);
  writeFiles(root, { 'specs/shop.json': later({ 'x-audience': 'partner' }) });
  const open = await buildFor(root);
  expect([open.faults, secretsIn(open.output)]).toEqual([[], []]);
  expect(changelog(open).json).toContain('colour');
  expect(secretsIn(changelog(await buildFor(root, ['partner'])))).toEqual(['zzbulk', 'zzfield']);
});

test("marks hold in Swagger 2.0, and Zalando's name for everyone hides nothing", async () => {
  const swagger = `swagger: '2.0'
info: { title: Shop, version: '1', x-audience: external-public }
paths:
  /a:
    post:
      parameters:
        - { name: colour, in: formData, type: string }
        - { name: zzform, in: formData, type: string, X-Audience: partner }
        - { name: zzquery, in: query, type: string, x-audience: [partner] }
      responses:
        200: { description: Fine, headers: { zzheader: { type: string, x-audience: partner } } }
        402: { description: zzresponse, x-audience: partner }
    put:
      parameters: [{ name: body, in: body, x-audience: partner, schema: { title: zzbody } }]
      responses: { 200: { description: Fine } }
`;
  const root = makeSite({ 'specs/shop.yaml': swagger }, config);
  const [open, own] = [await buildFor(root), await buildFor(root, ['partner'])];
  expect([open.faults, secretsIn(open.output)]).toEqual([[], []]);
  expect(open.output['api/shop.md']).toContain('colour');
  expect(secretsIn(own.output)).toEqual(secretsIn({ swagger }));
});
