import { expect, test } from 'vitest';
import { head, read } from './support.ts';

const swagger = "swagger: '2.0'\ninfo: {title: Records, version: '1'}\npaths: {}\n";

test.each([
  ['host: music.example\nbasePath: /v1\nschemes: []', ['https://music.example/v1']],
  ['host: http://music.example/\nbasePath: /v1', ['http://music.example/v1']],
  ['host: music.example\nbasePath: v1', ['https://music.example/v1']],
  ['host: music.example\nschemes: [HTTP, HTTPS]', ['https://music.example', 'http://music.example']],
])('Swagger 2.0 has its server with %j', async (lines, urls) => {
  const { document } = await read(swagger + lines);
  expect(document.servers).toEqual(urls.map((url) => ({ url })));
});

test('a scheme, a scope, a status and a media type count with nothing after them', async () => {
  const { document, faults } = await read(`${head()}security:
  - Login:
paths:
  /albums:
    get:
      security:
      responses:
        200:
          description: OK
          content:
            text/csv:
        204:
components:
  securitySchemes:
    Login:
      type: oauth2
      flows:
        implicit:
          authorizationUrl: https://id.example
          scopes:
            read:
`);
  expect(document.security).toEqual([{ Login: [] }]);
  expect(document.paths['/albums'].get).toEqual({
    responses: { 200: { description: 'OK', content: { 'text/csv': {} } }, 204: { description: '' } },
  });
  expect(document.components.securitySchemes.Login.flows.implicit.scopes).toEqual({ read: '' });
  expect(faults).toEqual(['warning main.yaml:14 "204" has no "description".']);
});

test('a security scheme is read as it was meant, with a warning', async () => {
  const { document, faults } = await read(`${head()}components:
  securitySchemes:
    Key: {type: apikey, in: Header, name: X-Key}
    Token: {type: Bearer}
`);
  expect(document.components.securitySchemes).toEqual({
    Key: { type: 'apiKey', in: 'header', name: 'X-Key' },
    Token: { type: 'http', scheme: 'bearer' },
  });
  expect(faults).toEqual([
    'warning main.yaml:5 A security scheme cannot have "type: apikey". It is read as "apiKey".',
    'warning main.yaml:5 A security scheme cannot have "in: Header". It is read as "header".',
    'warning main.yaml:6 A security scheme cannot have "type: Bearer". It is read as "http".',
  ]);
});
