import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sampleText } from '../../src/shared/request/index.ts';
import { layOutJson } from '../../src/shared/schema/json.ts';
import { requestFor } from './run.ts';

const list = ['lp', 'cd'];
const map = { rpm: 33, side: 'A' };
const after = (request) => request.url.replace('https://music.example', '');
const query = (example, rest = {}) =>
  requestFor('GET /a', { parameters: [{ name: 'v', in: 'query', required: true, example, ...rest }] });

describe('styles', () => {
  test.each([
    ['simple', false, 'x', 'lp,cd', 'rpm,33,side,A'],
    ['simple', true, 'x', 'lp,cd', 'rpm=33,side=A'],
    ['label', false, '.x', '.lp,cd', '.rpm,33,side,A'],
    ['label', true, '.x', '.lp.cd', '.rpm=33.side=A'],
    ['matrix', false, ';v=x', ';v=lp,cd', ';v=rpm,33,side,A'],
    ['matrix', true, ';v=x', ';v=lp;v=cd', ';rpm=33;side=A'],
  ])('a path value in the style %s, explode %s', (style, explode, ...expected) => {
    const path = (example) =>
      requestFor('GET /{v}', { parameters: [{ name: 'v', in: 'path', style, explode, example }] });
    expect(['x', list, map].map((example) => after(path(example)).slice(1))).toEqual(expected);
  });

  test.each([
    [undefined, undefined, 'v=lp&v=cd', 'rpm=33&side=A'],
    ['form', false, 'v=lp,cd', 'v=rpm,33,side,A'],
    ['spaceDelimited', undefined, 'v=lp%20cd', 'v=rpm%2033%20side%20A'],
    ['pipeDelimited', false, 'v=lp%7Ccd', 'v=rpm%7C33%7Cside%7CA'],
    ['pipeDelimited', true, 'v=lp&v=cd', 'rpm=33&side=A'],
    ['deepObject', true, 'v%5B%5D=lp&v%5B%5D=cd', 'v%5Brpm%5D=33&v%5Bside%5D=A'],
  ])('a query value in the style %s, explode %s', (style, explode, ...expected) => {
    expect([list, map].map((example) => after(query(example, { style, explode })).slice(3))).toEqual(expected);
  });

  test('headers and cookies take lists and maps', () => {
    const parameters = [
      { name: 'X-List', in: 'header', example: list },
      { name: 'X-Map', in: 'header', explode: true, example: map },
      { name: 'X-Line', in: 'header', example: 'a\r\nX-Other: 曲' },
      { name: 'a', in: 'cookie', explode: false, example: list },
      { name: 'b', in: 'cookie', style: 'cookie', example: 'x%20y' },
    ].map((parameter) => ({ ...parameter, required: true }));
    expect(Object.fromEntries(requestFor('GET /a', { parameters }).headers)).toEqual({
      'X-List': 'lp,cd',
      'X-Map': 'rpm=33,side=A',
      'X-Line': 'a%0D%0AX-Other: %E6%9B%B2',
      Cookie: 'a=lp,cd; b=x%20y',
    });
  });

  test('allowReserved keeps reserved characters, but none that would end the value', () => {
    expect(after(query('a/b:c?d%2F%&e#f[g] +', { allowReserved: true }))).toBe(
      '/a?v=a/b:c?d%2F%25%26e%23f%5Bg%5D%20%2B',
    );
  });

  test('a parameter with content is written whole in its media type', () => {
    const request = query(undefined, { content: { 'application/json': { example: map } } });
    expect(new URL(request.url).searchParams.get('v')).toBe('{"rpm":33,"side":"A"}');
  });

  test('a querystring parameter is the whole query', () => {
    const content = { 'application/x-www-form-urlencoded': { example: { q: 'R&B', n: 2 } } };
    expect(after(query(undefined, { in: 'querystring', content }))).toBe('/a?q=R%26B&n=2');
  });

  test('a serialised example is not encoded twice', () => {
    expect(after(query(undefined, { examples: { one: { serializedValue: 'v=R%26B&v=soul' } } }))).toBe(
      '/a?v=R%26B&v=soul',
    );
  });

  test('any list comes back from a joined query and from a path', () => {
    const values = fc.array(fc.string({ unit: 'grapheme', minLength: 1 }), { minLength: 1 });
    const property = fc.property(values, (example) => {
      const parameters = [
        { name: 'p', in: 'path', example },
        { name: 'v', in: 'query', required: true, explode: false, example },
      ];
      const { url } = requestFor('GET /x{p}', { parameters });
      expect(new URL(url).href).toBe(url);
      const joined = /\/x(.*)\?v=(.*)$/.exec(url).slice(1);
      expect(joined.map((text) => text.split(',').map(decodeURIComponent))).toEqual([example, example]);
    });
    fc.assert(property, { seed: 18, numRuns: 300 });
  });

  test('laying out JSON changes only its spaces', () => {
    const property = fc.property(fc.jsonValue(), (value) => {
      expect(layOutJson(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
    });
    fc.assert(property, { seed: 19, numRuns: 300 });
  });
});

describe('which parameters a sample sends', () => {
  const optional = (name, rest = { example: 1 }) => ({ name, in: 'query', schema: { type: 'integer' }, ...rest });

  test('zero, false and the empty text are values', () => {
    expect([0, false, ''].map((example) => after(query(example)))).toEqual(['/a?v=0', '/a?v=false', '/a?v=']);
  });

  test('an optional one needs an example, and must not be deprecated', () => {
    const parameters = [optional('a', {}), optional('b'), optional('c', { example: 1, deprecated: true })];
    expect(after(requestFor('GET /a', { parameters }))).toBe('/a?b=1');
  });

  test('of many optional filters, only the first', () => {
    expect(after(requestFor('GET /a', { parameters: [...'abcd'].map((name) => optional(name)) }))).toBe('/a?a=1');
  });

  test('one that a rule asks for', () => {
    const operation = {
      parameters: [optional('a', {}), optional('b', {})],
      'x-parameter-rules': [{ anyOf: ['b', 'a'] }],
    };
    expect(after(requestFor('GET /a', operation))).toBe('/a?b=0');
  });

  test('a path value with no example, typed or not, is its name in capitals', () => {
    const parameters = [
      { name: 'owner', in: 'path', schema: { type: 'string' } },
      { name: 'id', in: 'path' },
    ];
    expect(after(requestFor('GET /{owner}/楽曲/{id}#variant', { parameters }))).toBe('/OWNER/%E6%A5%BD%E6%9B%B2/ID');
  });
});

describe('servers', () => {
  test.each([
    ['//music.example/v1/', 'https://music.example/v1/a'],
    ['music.example/v1', 'https://music.example/v1/a'],
    ['localhost:8080', 'http://localhost:8080/a'],
    ['/v2', 'https://your-server.example/v2/a'],
    ['v2.1', 'https://your-server.example/v2.1/a'],
    [undefined, 'https://your-server.example/a'],
  ])('%s gives an absolute URL', (url, expected) => {
    expect(requestFor('GET /a', {}, { servers: url ? [{ url }] : [] }).url).toBe(expected);
  });

  test('a path with no slash cannot extend the host', () => {
    expect(requestFor('GET .other.example/a', {}).url).toBe('https://music.example/.other.example/a');
  });
});

describe('credentials', () => {
  const curl = (scheme, name = 'auth', operation = {}) =>
    sampleText(
      requestFor('GET /a', operation, {
        components: { securitySchemes: { [name]: scheme } },
        security: [{}, { [name]: [] }],
      }),
      'curl',
    );
  const key = { type: 'apiKey', in: 'header', name: 'X-Key' };

  test.each([
    [{ type: 'openIdConnect' }, '-H "Authorization: Bearer $API_TOKEN"'],
    [{ type: 'http', scheme: 'DPoP' }, '-H "Authorization: DPoP $API_TOKEN"'],
    [{ type: 'http', scheme: 'digest' }, '--digest -u "$API_USERNAME:$API_PASSWORD"'],
    [{ type: 'mutualTLS' }, '--cert "$CLIENT_CERT_FILE"'],
    [{ ...key, name: 'X-$HOME' }, `-H 'X-$HOME: '"$API_AUTH_KEY"`],
  ])('%j', (scheme, expected) => {
    expect(curl(scheme)).toContain(expected);
  });

  test.each([
    ['apiKey', 'API_KEY'],
    ['api_key', 'API_KEY'],
    ['token', 'API_TOKEN'],
    ['path', 'API_PATH_KEY'],
    ['鍵', 'API_KEY'],
    ['2fa', 'API_2FA_KEY'],
  ])('the scheme %s reads $%s', (name, variable) => {
    expect(curl(key, name)).toContain(`"X-Key: $${variable}"`);
  });

  test('a parameter that repeats a credential is sent once', () => {
    expect(curl(key, 'auth', { parameters: [{ name: 'x-key', in: 'header', example: 'abc' }] })).not.toContain('abc');
  });

  test('an Authorization parameter with no scheme is a credential', () => {
    const request = requestFor('GET /a', { parameters: [{ name: 'Authorization', in: 'header', example: 'abc' }] });
    expect(sampleText(request, 'curl')).toContain('"Authorization: $API_AUTHORIZATION"');
  });
});
