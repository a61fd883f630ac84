import { expect, test } from 'vitest';
import { head, read } from './support.ts';

const to = (name) => `{$ref: '#/components/schemas/${name}'}`;
const answer = (schema, rest = '') =>
  `responses: {'200': {description: OK, content: {application/json: {schema: ${schema}${rest}}}}}`;

test('nothing of an internal part is left, and all else is', async () => {
  const { json, document, schemas, faults, validate } = await read(`${head()}
tags: [{name: Albums}, {name: SecretTools}, {name: SecretTeam, x-internal: true}, {name: Intro}]
x-tagGroups: [{name: All, tags: [Albums, SecretTeam]}, {name: SecretGroup, tags: [SecretTools]}]
servers: [{url: 'https://music.example'}, {url: 'https://secret.example', x-internal: true}]
paths:
  /albums:
    get:
      operationId: list
      tags: [Albums, SecretTeam]
      parameters:
        - {name: secretFlag, in: query, x-internal: true, schema: ${to('SecretOfParameter')}}
        - {$ref: '#/components/parameters/SecretShared'}
        - {name: limit, in: query, schema: {type: integer}}
      ${answer(to('Album'), ', example: {title: Blue, secretCost: 1, tracks: [{isrc: X, secretNote: y}]}')}
    put:
      responses: {'200': {description: OK, links: {secretLink: {operationId: secretPurge}, list: {operationId: list, parameters: {limit: 1, secretFlag: 1, query.secretShared: 1}}}}}
    delete: {x-internal: true, operationId: secretPurge, tags: [SecretTools], security: [{SecretKey: []}], ${answer(to('SecretReport'))}}
  /secret-path: {get: {x-internal: true}}
  /secret-team: {get: {tags: [SecretTeam]}}
components:
  securitySchemes: {SecretKey: {type: http, scheme: basic}}
  parameters:
    SecretShared: {name: secretShared, in: query, x-internal: true, schema: {}}
  schemas:
    Album:
      required: [title, secretCost]
      allOf: [${to('SecretAudit')}]
      example: {title: Red, secretAuthor: me}
      properties:
        title: {type: string}
        secretCost: {type: number, x-internal: true}
        secretList: {type: array, items: ${to('SecretAudit')}}
        tracks: {type: array, items: ${to('Track')}}
        medium:
          oneOf: [${to('Track')}, ${to('SecretAudit')}]
          discriminator: {propertyName: kind, mapping: {track: Track, secretKind: SecretAudit}}
    Track: {properties: {isrc: {type: string}, secretNote: ${to('SecretAudit')}}}
    SecretAudit: {x-internal: true, properties: {secretAuthor: ${to('SecretUser')}}}
    SecretUser: {type: string}
    SecretOfParameter: {type: string}
    SecretReport: {properties: {self: ${to('SecretReport')}, track: ${to('Track')}}}
    Unused: {type: object, example: {x-internal: true}}`);
  expect([...faults, ...(await validate())]).toEqual([]);
  expect(json.match(/\w*secret[\w-]*/gi)).toBeNull();
  expect(Object.keys(schemas)).toEqual(['Album', 'Track', 'Unused']);
  expect(schemas.Unused.example).toEqual({ 'x-internal': true });
  expect(Object.keys(schemas.Album.properties)).toEqual(['title', 'tracks', 'medium']);
  expect(document.tags.map(({ name }) => name)).toEqual(['Albums', 'Intro']);
  expect(document.paths['/albums'].get.parameters).toMatchObject([{ name: 'limit' }]);
  expect(json).toContain('"example":{"title":"Blue","tracks":[{"isrc":"X"}]}');
});

test('a mark beside a $ref, or in another file, counts', async () => {
  const { json, schemas } = await read({
    'main.yaml': `${head()}paths:\n  /secret: {$ref: path.yaml}\n  /a: {get: {${answer('{$ref: Album.yaml}')}}}`,
    'path.yaml': `x-internal: true\nget: {${answer('{$ref: SecretOne.yaml}')}}`,
    'Album.yaml': 'properties: {title: {type: string}, secretField: {$ref: SecretTwo.yaml, x-internal: true}}',
    'SecretOne.yaml': 'type: string',
    'SecretTwo.yaml': 'type: string',
  });
  expect(json).not.toMatch(/secret/i);
  expect(schemas).toEqual({ Album: { properties: { title: { type: 'string' } } } });
});

test('an internal field is not named by a sibling rule, a pasted example or a block of anchors', async () => {
  const { json, schemas } = await read(`${head('3.1.0')}
x-shared: &note {properties: {text: {}, secretBy: {x-internal: true}}, required: [secretBy], example: {secretBy: me}}
paths:
  /secret: {x-internal: yes, get: {}}
  /a: {get: {${answer(to('Album'), `, example: '{"price": 1.10, "secretCost": 2}'`)}}}
components:
  schemas:
    Note: *note
    Base: {properties: {price: {}, secretCost: {x-internal: true}}}
    Album:
      allOf: [${to('Base')}, {required: [price, secretCost]}]
      dependentRequired: {price: [secretCost], secretCost: [price]}
      oneOf: [{required: [price]}, {required: [secretCost]}]
      not: {required: [price, secretCost]}`);
  expect(json.match(/\w*secret[\w-]*/gi)).toBeNull();
  expect(schemas.Album.allOf[1].required).toEqual(['price']);
  expect(schemas.Album.oneOf).toEqual([{ required: ['price'] }]);
  expect(schemas.Album.not).toBeUndefined();
  expect(json).toContain('1.10');
});

test.each(['x-internal: true\ninfo: {}', 'info: {x-internal: true}'])('a spec with %j is refused', async (mark) => {
  const { document, faults } = await read(`openapi: 3.1.0\n${mark}`);
  expect(document).toBeUndefined();
  expect(faults).toEqual(['error main.yaml:2 This whole spec is marked as internal.']);
});
