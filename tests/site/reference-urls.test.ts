import { expect, test } from 'vitest';
import { diagnosticsOf } from '../support/fixtures.ts';
import { buildSite, makeSite } from '../support/site.ts';

const operation = (more) => ({ tags: ['AgentTools'], responses: { 200: { description: 'Done' } }, ...more });
const files = {
  'content/index.md': '# Home\n\n[Create](api:main/createAgent) [Overview](api:main) [Old](/docs/api/create-agent)',
  'specs/main.json': JSON.stringify({
    openapi: '3.1.0',
    info: { title: 'SaaSus Agent API', version: '1', description: 'See [this](#operation/createAgent).' },
    paths: {
      '/agents': {
        post: operation({ operationId: 'createAgent' }),
        get: operation({ summary: 'List the OAuth2 agents' }),
        put: operation({ operationId: 'create_agent' }),
        patch: operation({ operationId: 'agentTools' }),
        delete: operation({}),
      },
    },
    webhooks: { newAgent: { post: { responses: { 200: { description: 'Done' } } } } },
    components: { schemas: { ApiResponse: { type: 'object' }, Pet: { title: 'A pet', type: 'object' } } },
  }),
};
const settings = (more) => ({ specs: { main: { file: 'specs/main.json', route: '/docs/api', ...more } } });
const routesOf = (site) => site.files().flatMap((file) => /^docs\/api\/(.*)\/index\.html$/.exec(file)?.[1] ?? []);

test('a reference keeps the addresses that docusaurus-openapi-docs gave it, and links follow', async () => {
  const site = await buildSite(files, { locales: ['en', 'ja'], ...settings({ urls: 'docusaurus-openapi-docs' }) });
  expect(site.code, site.output).toBe(0);
  expect(routesOf(site).sort()).toEqual([
    'agent-tools',
    'agent-tools-2',
    'create-agent',
    'create-agent-2',
    'delete-agents',
    'list-the-o-auth-2-agents',
    'new-agent',
    'saasus-agent-api',
    'schemas',
    'schemas/a-pet',
    'schemas/apiresponse',
    'webhooks',
  ]);
  // An operation comes before a tag of the same name.
  expect(site.read('docs/api/agent-tools.md')).toContain('PATCH');
  expect(site.page('')).toContain('<a href="/docs/api/create-agent">Create</a>');
  expect(site.page('')).toContain('<a href="/docs/api/saasus-agent-api">Overview</a>');
  expect(site.page('ja/docs/api/saasus-agent-api')).toContain('<a href="/ja/docs/api/create-agent">this</a>');
});

test('a pattern moves only its own kind of page, and a hidden download is not published', async () => {
  const site = await buildSite(
    { ...files, 'content/index.md': '# Home' },
    settings({ urls: { operation: '{tag}/{method}-{name}' }, hideDownloadButton: true }),
  );
  expect(site.code, site.output).toBe(0);
  expect(routesOf(site)).toEqual(
    expect.arrayContaining(['agent-tools/post-createAgent', 'tags/AgentTools', 'schemas/Pet']),
  );
  expect(site.page('docs/api')).not.toContain('Download OpenAPI');
  expect(site.files().filter((file) => (file + site.read(file)).includes('openapi.json'))).toEqual([]);
});

test('a pattern that could leave the route, or give all pages one address, is refused', async () => {
  const urls = { operation: '../{slug}', tag: 'tag', schema: '{id}' };
  const messages = (await diagnosticsOf(makeSite(files, settings({ urls })))).map(({ message }) => message);
  expect(messages.join('\n')).toMatch(/must be a path below the route/);
  expect(messages.join('\n')).toMatch(/must hold \{name\} or \{slug\}/);
});

test('a reference keeps the ids on the pages of docusaurus-openapi-docs, each once, and an embed takes none', async () => {
  const hook = { '{$request.body#/url}': { post: operation({}) } };
  const spec = (title, description) =>
    JSON.stringify({
      openapi: '3.1.0',
      info: { title, version: '1', description },
      tags: [{ name: 'AgentTools', description: '## Rate limits' }],
      paths: {
        '/hooks': {
          post: operation({
            operationId: 'subscribe',
            description: '## Retry rules\n\n## Request',
            callbacks: { made: hook, gone: hook },
          }),
        },
      },
      components: { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'Key' } } },
    });
  const ids = {
    'a/first': ['overview', 'cross-origin-use', 'notes', 'notes-1', 'authentication'],
    'a/agent-tools': ['rate-limits'],
    'a/subscribe': ['retry-rules', 'request', 'responses', 'callbacks', 'callbacks-responses'],
    'b/second': ['authentication'],
  };
  const links = Object.entries(ids).flatMap(([route, all]) => all.map((id) => `[${id}](/${route}#${id})`));
  const urls = 'docusaurus-openapi-docs';
  const site = await buildSite(
    {
      'content/index.md': `# Home\n\n${links.join(' ')}\n\n## Notes\n\n::reference{spec=a}`,
      'specs/a.json': spec('First', '# Overview\n\n# Cross-Origin `use`\n\n## Notes\n\n## Notes'),
      'specs/b.json': spec('Second', '# Authentication'),
    },
    { specs: { a: { file: 'specs/a.json', route: '/a', urls }, b: { file: 'specs/b.json', route: '/b', urls } } },
  );
  expect(site.code, site.output).toBe(0);
  expect(site.output).not.toContain('broken-anchor');
  for (const [route, all] of Object.entries({ ...ids, '': ['notes'] }))
    for (const id of all) expect(site.page(route).split(` id="${id}"`), `${route}#${id}`).toHaveLength(2);
});
