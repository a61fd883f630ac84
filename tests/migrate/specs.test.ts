import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createDownloader, withoutCredentials } from '../../src/generator/commands/migrate/specs/download.ts';
import { buildFolder, gatefold, listFiles, makeSite, scratch, textOf } from '../support/site.ts';

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** Each path has its text, or a function that answers. */
async function serve(files) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push([request.url, request.headers.authorization]);
    const answer = files[request.url.split('?')[0]];
    if (typeof answer === 'function') answer(response);
    else response.writeHead(answer ? 200 : 404).end(answer);
  });
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { host: `127.0.0.1:${server.address().port}`, requests, server };
}

const spec = (title, schema = '{ type: string }') => `openapi: 3.0.3
info: { title: ${title}, version: '1' }
tags: [{ name: Things }]
paths:
  /things/{id}:
    get:
      operationId: getThing
      summary: Get a thing of ${title}
      tags: [Things]
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      responses:
        '200': { description: Fine, content: { application/json: { schema: ${schema} } } }`;

/** A page as docusaurus-openapi-docs writes it. */
function generatedPage(id, operationId, property, encode = (json) => deflateSync(json).toString('base64')) {
  const schema = { properties: { [property]: { type: 'string' }, parent: 'circular(Thing)' } };
  const responses = { 200: { description: 'Fine', content: { 'application/json': { schema } } } };
  const api = { tags: ['Things'], operationId, responses, method: 'get', path: `/${id}`, postman: {} };
  const json = JSON.stringify({ ...api, info: { title: 'Shop', version: '0' } });
  return `---\nid: ${id}\ntitle: "Title of ${id}"\napi: ${encode(json)}\n---\n\nimport X from "@theme/ApiTabs";\n\n<X />`;
}

async function move(config, files) {
  const from = makeSite({ 'docusaurus.config.js': `module.exports = ${JSON.stringify(config)};`, ...files });
  const to = join(scratch(), 'new');
  const { code, output } = await gatefold(['migrate', from, '--to', to]);
  expect(code, output).toBe(0);
  const written = listFiles(to).map((file) => `${file}\n${readFileSync(join(to, file), 'utf8')}`);
  const site = await buildFolder(to);
  expect(site.code, site.output).toBe(0);
  return { output, written, site, report: readFileSync(join(to, 'MIGRATION.md'), 'utf8') };
}

describe('specs that a site names by URL', () => {
  let [own, other, moved] = [];
  const redirect = (location) => (response) => response.writeHead(302, { location }).end();
  const page = (tag) =>
    `import ApiDoc from '@theme/ApiDoc';\nimport Redoc from '@theme/Redoc';\nexport default () => ${tag};`;

  beforeAll(async () => {
    other = await serve({ '/a.yaml': spec('Elsewhere') });
    const closed = await serve({});
    await new Promise((resolve) => closed.server.close(resolve));
    own = await serve({
      '/latest': redirect('/v2/api/root'),
      '/v2/api/root': `\uFEFF${spec('Pets', "{ $ref: '../parts/a%20pet.yaml' }").replaceAll('\n', '\r\n')}`,
      '/v2/parts/a%20pet.yaml': "properties: { owner: { $ref: '/v2/parts/owner.json#/Owner' } }",
      '/v2/parts/owner.json': '{ "Owner": { "properties": { "surname": { "type": "string" } } } }',
      '/agents.yaml': spec('Agents'),
      '/page.yaml': spec('Paged'),
      '/guide.yaml': spec('Guided'),
      '/login': '<!doctype html><title>Sign in</title>',
      '/away': redirect(`http://${other.host}/a.yaml?signature=s3cret`),
      '/refers.yaml': spec('Refers', `{ $ref: 'http://ana:s3cret@${other.host}/a.yaml' }`),
      '/partly.yaml': spec('Partly', "{ $ref: './absent.yaml' }"),
    });
    const at = (path) => `http://ana:s3cret@${own.host}${path}?token=s3cret`;
    const urls = ['/latest', '/gone', '/login', '/away', '/refers.yaml', '/partly.yaml', '/built'].map(at);
    const specs = [...urls, `http://${closed.host}/offline`].map((url) => {
      const id = /\/(\w+)[^/]*$/.exec(url)[1];
      return { id, spec: url, route: `/${id}/` };
    });
    const config = {
      agents: { specPath: at('/agents.yaml'), outputDir: 'docs/agents' },
      shop: { specPath: at('/shop.yaml'), outputDir: 'docs/shop' },
    };
    moved = await move(
      {
        title: 'A',
        presets: ['classic', ['redocusaurus', { specs }]],
        plugins: [['docusaurus-plugin-openapi-docs', { config }]],
      },
      {
        'docs/intro.mdx': `# Intro\n\n<Redoc url="${at('/guide.yaml')}" />`,
        'docs/lacking.mdx': `# Lacking\n\nWords.\n\n<Redoc url="${at('/gone')}" />`,
        'docs/shop/get-cart.api.mdx': generatedPage('get-cart', 'getCart', 'total'),
        'build/redocusaurus/built.yaml': spec('Built'),
        'static/local.yaml': spec('Local'),
        'src/pages/client.jsx': page(`<ApiDoc specProps={{ url: '${at('/page.yaml')}' }} />`),
        'src/pages/again.jsx': page(`<Redoc url="${at('/latest')}" />`),
        'src/pages/static.jsx': page('<Redoc url="/local.yaml" />'),
        'src/pages/lost.jsx': page(`<Redoc url="${at('/gone')}" />`),
      },
    );
  }, 300_000);

  test('become references, with the files that they refer to', () => {
    const titles = { latest: 'Pets', again: 'Pets', client: 'Paged', static: 'Local', 'docs/intro': 'Guided' };
    for (const [route, title] of Object.entries({ ...titles, 'docs/agents/get-thing': 'Agents' }))
      expect(textOf(moved.site.page(route))).toContain(`Get a thing of ${title}`);
    expect(textOf(moved.site.page('latest'))).toMatch(/owner.*surname/);
    expect(moved.output).toContain(`Downloading http://${own.host}/latest\n`);
    expect(moved.report).toContain('was saved as specs/latest/api/openapi.yaml');
  });

  test('are asked for once, with their credentials, which are written nowhere', () => {
    const login = `Basic ${btoa('ana:s3cret')}`;
    expect(own.requests.filter(([url]) => url.startsWith('/latest'))).toEqual([['/latest?token=s3cret', login]]);
    expect(own.requests).toContainEqual(['/v2/parts/owner.json', login]);
    expect([moved.output, ...moved.written].filter((text) => text.includes('s3cret'))).toEqual([]);
  });

  test('lead to no other host', () => {
    expect(other.requests).toEqual([]);
  });

  test.each([
    ['gone', 'the server answered with status 404'],
    ['login', 'not an OpenAPI document'],
    ['away', 'which the site does not name'],
    ['refers', 'Only its own host is asked'],
    ['partly', 'absent.yaml.*status 404'],
    ['offline', 'ECONNREFUSED'],
  ])('keep their URL when the download fails: %s', (id, reason) => {
    expect(textOf(moved.site.page(id))).toContain('has not been moved');
    expect(moved.report).toMatch(new RegExp(`/${id}\\S* could not be downloaded: .*${reason}.*Save the spec`));
  });

  test('never give way to another spec on a page', () => {
    expect(textOf(moved.site.page('lost'))).toContain('has not been moved');
    expect(textOf(moved.site.page('docs/lacking'))).toContain('Words.');
    expect(textOf(moved.site.page('docs/lacking'))).not.toContain('Get a thing');
  });

  test('come from what the old site has left when the download fails', () => {
    expect(textOf(moved.site.page('built'))).toContain('Get a thing of Built');
    expect(textOf(moved.site.page('docs/shop/get-cart'))).toMatch(/Title of get-cart.*total/);
    expect(moved.report).toMatch(/shop.yaml could not be downloaded.*made from its generated pages/);
  });
});

test('a URL is shown without a password that was not encoded, and with the rest of its path', () => {
  expect(withoutCredentials('https://ana:a/b#c@api.example/a.yaml')).toBe('https://api.example/a.yaml');
  expect(withoutCredentials('https://cdn.example:8443/api@2/a.yaml?key=k')).toBe(
    'https://cdn.example:8443/api@2/a.yaml',
  );
});

test('a download ends at its limits of time and size', async () => {
  const { host } = await serve({ '/slow': (response) => response.write('openapi'), '/big': 'x'.repeat(2 ** 20) });
  const [slow, big] = ['slow', 'big'].map((path) => new URL(`http://${host}/${path}`));
  await expect(createDownloader(slow, { seconds: 0.2, bytes: 100 })(slow)).rejects.toThrow('over 0.2 seconds');
  const download = createDownloader(big, { seconds: 60, bytes: 1.5 * 2 ** 20 });
  expect((await download(big)).text).toHaveLength(2 ** 20);
  await expect(download(big)).rejects.toThrow('over the limit of 1.5 MB');
});

describe('the pages of docusaurus-openapi-docs', () => {
  let moved: Awaited<ReturnType<typeof move>>;
  const imports = (...pages) =>
    `${pages.map((page, index) => `import P${index} from './api/${page}.mdx';`).join('\n')}\n\n# Intro\n\n${pages.map((_, index) => `<P${index} />`).join('\n\n')}`;

  beforeAll(async () => {
    const config = { shop: { specPath: 'shop.yaml', outputDir: 'docs/api' } };
    moved = await move(
      { title: 'A', presets: ['classic'], plugins: [['docusaurus-plugin-openapi-docs', { config }]] },
      {
        'shop.yaml': spec(
          'Shop',
          '{ properties: { newest: { type: string, x-deprecated-description: Ends in May. } } }',
        ),
        'docs/intro.mdx': imports('get-thing.api', 'things.tag'),
        'docs/about.mdx': imports('shop.info'),
        'static/dot.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
        'versions.json': '["2.0", "1.0"]',
        'versioned_docs/version-2.0/intro.mdx': `${imports('get-thing.api')}\n\n![Dot](../../static/dot.svg)`,
        'versioned_docs/version-2.0/api/get-thing.api.mdx': generatedPage('get-thing', 'getThing', 'second'),
        'versioned_docs/version-1.0/intro.mdx': '# Intro\n\n[Gone since](./api/get-fax.api.mdx)',
        'versioned_docs/version-1.0/api/get-fax.api.mdx': generatedPage('get-fax', undefined, 'first', String),
        'versioned_docs/version-1.0/api/things.tag.mdx':
          '---\ntitle: "Old things"\n---\n\nAll about them.\n'.replaceAll('\n', '\r\n'),
      },
    );
  }, 300_000);

  test('give each version the reference that it had', () => {
    const { site } = moved;
    expect(textOf(site.page('docs/next/api/get-thing'))).toMatch(/newest.*Ends in May\./);
    expect(textOf(site.page('docs/api/get-thing'))).toMatch(/Title of get-thing.*second.*parent/);
    expect(textOf(site.page('docs/1.0/api/get-fax'))).toMatch(/GET.*\/get-fax.*first/);
    expect(textOf(site.page('docs/1.0/api/things'))).toMatch(/Old things.*All about them/);
    expect(site.page('docs/1.0/intro')).toContain('href="/docs/1.0/api/get-fax">Gone since');
    expect(site.has('docs/1.0/api/get-thing')).toBe(false);
    expect(site.page('docs/intro')).toMatch(/<img[^>]*dot[^>]*\.svg/);
  });

  test("keep Docusaurus's blue on a site that sets no colour", () => {
    expect(moved.written.join()).toContain("light: '#3578e5'");
  });

  test('become embeds and links where a guide imports them', () => {
    const { site, report } = moved;
    expect(textOf(site.page('docs/next/intro'))).toMatch(/Get a thing of Shop.*newest/);
    expect(site.page('docs/next/intro')).toContain('href="/docs/next/api/things">Things');
    expect(textOf(site.page('docs/intro'))).toContain('second');
    expect(textOf(site.page('docs/next/about'))).toMatch(/Shop Version 1.*Things/);
    expect(report).toContain('Everything was carried over.');
  });
});
