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

const specWith = (schemas, operation = answer(to('Album'))) =>
  `${head('3.2.0')}paths: {/a: {get: {${operation}}}}\ncomponents:\n  schemas:\n    ${schemas.join('\n    ')}`;
const hidden = (more = '') => `{x-internal: true, ${more}}`;
const album = (example) => answer(to('Album'), `, ${example}`);

test.each([
  [
    'a mark in allOf',
    [`Album: {properties: {title: {}, secret: {allOf: [${to('Text')}, ${hidden()}]}}}`, 'Text: {type: string}'],
  ],
  [
    'a named mark in allOf',
    [`Album: {properties: {title: {}, secret: {allOf: [{properties: {a: {}}}, ${to('Mark')}]}}}`, `Mark: ${hidden()}`],
  ],
  ['a mark in another letter case', ['Album: {properties: {title: {}, secret: {X-Internal: True}}}']],
  [
    'a reference into an internal schema',
    [
      `Album: {description: {$ref: '#/components/schemas/Audit/description'}, properties: {title: {}, secret: ${to('Audit/properties/code')}, secrets: ${to('Audit/properties/who')}}}`,
      `Audit: ${hidden('description: secret, properties: {code: {enum: [secret]}, who: {properties: {secret: {}}}}')}`,
    ],
  ],
  [
    'the examples of an internal variant',
    [
      `Album: {oneOf: [{required: [title], properties: {title: {}}}, ${hidden('properties: {code: {}}')}], examples: [{code: secret}]}`,
    ],
    album('examples: {secret: {summary: secret, value: {code: secret}}, open: {value: {title: a}}}'),
  ],
  [
    'an internal subtype',
    [
      'Album: {discriminator: {propertyName: kind}, properties: {title: {}, kind: {enum: [Open, Secret], example: Secret}}}',
      `Open: {allOf: [${to('Album')}]}`,
      `Secret: ${hidden(`allOf: [${to('Album')}]`)}`,
    ],
    album('example: {kind: Secret, title: secret}'),
  ],
  [
    'an internal constant',
    [
      `Album: {properties: {title: {default: secret, enum: [a, secret], oneOf: [{const: a}, ${hidden('const: secret')}]}}}`,
    ],
  ],
  [
    'values under patterns, maps, tuples and conditions',
    [
      `Album: {properties: {title: {}, map: {additionalProperties: ${hidden()}}, pair: {prefixItems: [${hidden()}, {}]}}, patternProperties: {'^x': ${to('Part')}, '^_': ${hidden()}}, if: {required: [title]}, then: {properties: {more: ${to('Part')}}}, dependentSchemas: {title: {properties: {secret: ${hidden()}}}}}`,
      `Part: {properties: {a: {}, cost: ${hidden()}}}`,
    ],
    album(
      'example: {title: a, x1: {cost: secret}, _secret: 1, more: {cost: secret}, map: {secret: 1}, pair: [secret, 1], secret: 1}',
    ),
  ],
  [
    'a condition or a variant that repeats an internal field',
    [
      `Album: {properties: {title: {}, secret: ${hidden()}}, example: {secret: 1}, if: {properties: {secret: {const: 1}}}, then: {required: [title]}, anyOf: [{properties: {secret: {minimum: 1}}}, {}]}`,
    ],
  ],
  [
    'a field that only another variant shows',
    [
      `Album: {oneOf: [{required: [title], properties: {title: {}, cost: ${hidden()}}}, {required: [b], properties: {cost: {}}}]}`,
    ],
    album('example: {title: a, cost: secret}'),
  ],
  [
    'the items of a stream',
    [`Album: {properties: {title: {}, cost: ${hidden()}}}`],
    `responses: {'200': {content: {application/jsonl: {itemSchema: ${to('Album')}, example: [{cost: secret}]}}}}`,
  ],
  [
    'the rules and errors of an internal parameter',
    ['Album: {properties: {title: {}}}'],
    `parameters: [{name: secret, in: query, x-internal: true}, {name: q, in: query}], x-parameter-rules: [{anyOf: [q, secret], error: none}, {when: secret, anyOf: [q]}], responses: {'400': {content: {application/json: {examples: {none: {value: q or secret}, bad: {x-fault: {kind: invalid-parameter, name: secret}, value: 1}}}}}}`,
  ],
  ['the API form of a feed', ['Album: {x-feed-of: Secret, properties: {title: {}}}', `Secret: ${hidden()}`]],
])('nothing is left of %s', async (_, schemas, operation = undefined) => {
  const { json, faults } = await read(specWith(schemas, operation));
  expect(faults).toEqual([]);
  expect(json).not.toMatch(/secret/i);
  expect(json).toContain('"title":{');
});

test('a reference into a marked part of another file is hidden', async () => {
  const { json, spec } = await read({
    'main.yaml': specWith(["Album: {properties: {title: {}, code: {$ref: 'more.yaml#/Audit/properties/code'}}}"]),
    'more.yaml': `Audit: ${hidden('properties: {code: {description: secret}}')}`,
  });
  expect(json).not.toMatch(/secret/);
  expect(spec.hasInternalParts).toBe(true);
});

test.each([
  ['Album: {properties: {a: {x-internal: 1}}}', 'must be true or false'],
  ['Album: {properties: {a: {x-internal: }}}', 'must be true or false'],
  ['Album: {properties: {a: {x_internal: true}}}', 'looks like "x-internal"'],
  ['Album: {properties: {a: {internal: true}}}', 'looks like "x-internal"'],
  [`Album: {properties: {a: {$ref: '#/components/schemas/Album', x-intenral: true}}}`, 'looks like "x-internal"'],
  ['Album: {properties: {a: {}, x-internal: true}}', 'stands among names'],
  [`Album: {allOf: [{properties: {a: {}}}, {properties: {a: ${hidden()}}}]}`, 'another shows it'],
  [`Album: {description: See unit_cost., properties: {unit_cost: ${hidden()}}}`, 'names "unit_cost"'],
  [`Album: {example: <a><cost>1</cost></a>, properties: {cost: ${hidden()}}}`, 'names "cost"'],
])('%s is an error at its line', async (schema, message) => {
  const { document, faults } = await read(specWith([schema]));
  expect(document).toBeUndefined();
  expect(faults).toEqual([expect.stringMatching(new RegExp(`^error main.yaml:6 .*${message}`))]);
});

test('names that only resemble the mark, and plain words in prose, are left alone', async () => {
  const fields = `internal: {}, x-internal: {type: string}, cost: ${hidden()}`;
  const { schemas, faults } = await read(
    specWith([`Album: {description: At no cost., x-tool: {internal: true}, properties: {${fields}}}`]),
  );
  expect(faults).toEqual([]);
  expect(Object.keys(schemas.Album.properties)).toEqual(['internal', 'x-internal']);
});

test('an operation that only an internal scheme can call is an error', async () => {
  const { faults } = await read(`${head()}paths: {/a: {get: {security: [{staff: []}]}}}
components: {securitySchemes: {staff: {type: http, scheme: basic, x-internal: true}}}`);
  expect(faults).toEqual([expect.stringContaining('error main.yaml:3 Every way to authenticate')]);
});

test.each(['allOf: [@]', 'oneOf: [@, {type: string}]', 'items: @', 'additionalProperties: @'])(
  'a chain of thousands of schemas through %s is refused',
  async (link) => {
    const chain = (count) =>
      Array.from({ length: count }, (_, at) => `S${at}: {${link.replace('@', to(`S${at + 1}`))}}`);
    const faultsOf = async (count) => (await read(specWith([...chain(count), `S${count}: {}`], ''))).faults;
    expect(await faultsOf(200)).toEqual([]);
    expect(await faultsOf(3000)).toEqual([
      'error main.yaml:6 "S0" is built on a chain of more than 200 other schemas.',
    ]);
  },
);
