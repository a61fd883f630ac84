import { expect, test } from 'vitest';
import { gatefold, makeSite, startServer } from '../support/site.ts';

const spec = `openapi: 3.0.3
info: { title: Shop, version: '1' }
paths:
  /orders:
    post:
      responses:
        '201': { description: Made, content: { application/json: { example: { city: 東京 } } } }
  /audit:
    get:
      x-internal: true
      responses: { '200': { description: Log } }
`;

test('it serves a spec with no config to any origin, whatever the state of the guides', async () => {
  const { origin } = await startServer([
    'sandbox',
    makeSite({ 'specs/shop.yaml': spec, 'content/index.md': '[a](/gone)' }),
  ]);
  const asked = { 'Access-Control-Request-Method': 'POST', 'Access-Control-Request-Headers': 'authorization' };
  const preflight = await fetch(`${origin}/orders`, { method: 'OPTIONS', headers: asked });
  expect(Object.fromEntries(preflight.headers)).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-allow-methods': 'POST',
    'access-control-allow-headers': 'authorization',
  });
  const made = await fetch(`${origin}/orders`, { method: 'POST' });
  expect([made.status, made.headers.get('access-control-expose-headers'), await made.json()]).toEqual([
    201,
    '*',
    { city: '東京' },
  ]);
  expect((await fetch(`${origin}/audit`)).status).toBe(404);
  expect((await fetch(`${origin}/orders`, { method: 'POST', body: 'x'.repeat(11 * 2 ** 20) })).status).toBe(413);
});

test('it does not start with no spec, a broken one or a wrong option', async () => {
  const none = await gatefold(['sandbox', makeSite({ 'content/index.md': 'Text' })]);
  expect(none).toMatchObject({ code: 1, output: expect.stringContaining('no API reference') });
  const broken = await gatefold(['sandbox', makeSite({ 'specs/shop.yaml': `${spec}  /gone: { $ref: gone.yaml }\n` })]);
  expect(broken).toMatchObject({ code: 1, output: expect.stringContaining('shop.yaml:12') });
  expect((await gatefold(['sandbox', '--rate-limit', 'many'])).code).toBe(2);
});
