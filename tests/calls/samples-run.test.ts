import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sampleText } from '../../src/shared/request/index.ts';
import { scratch, writeFiles } from '../support/site.ts';
import { partsOf, startEcho } from './echo.ts';
import { requestFor, runnable, runSample } from './run.ts';

const folder = scratch();
writeFiles(folder, { 'image.png': 'PNG\r\nbytes', 'scans.bin': 'scan', 'file.pdf': '%PDF\r\n\0end' });
const echo = await startEcho();

const body = (type, media) => ({ requestBody: { content: { [type]: media } } });
const parameter = (place, name, example, rest = {}) => ({ in: place, name, required: true, example, ...rest });
const secured = (securitySchemes) => ({
  components: { securitySchemes },
  security: [Object.fromEntries(Object.keys(securitySchemes).map((name) => [name, []]))],
});

/** Go writes a form sorted by name, which changes no value and no list. */
function formOf(source) {
  const form = new URLSearchParams(source);
  form.sort();
  return [...form];
}

describe.each(runnable)('the %s sample', (language) => {
  async function sent(route, operation, rest = {}, env = {}) {
    const request = requestFor(route, operation, { servers: [{ url: echo.origin }], ...rest });
    const before = echo.received.length;
    const printed = await runSample(sampleText(request, language), language, folder, env);
    expect(echo.received.length).toBe(before + 1);
    if (request.method !== 'HEAD') expect(printed.trim()).toBe('ok');
    return echo.received.at(-1);
  }

  test('repeats, joins and nests query values as their styles say', async () => {
    const { query } = await sent('GET /albums', {
      parameters: [
        parameter('query', 'genre', ['folk', 'soul']),
        parameter('query', 'decade', [70, 80], { explode: false }),
        parameter('query', 'filter', { label: 'indigo' }, { style: 'deepObject' }),
      ],
    });
    expect(query.map((pair) => pair.join('='))).toEqual([
      'genre=folk',
      'genre=soul',
      'decade=70,80',
      'filter[label]=indigo',
    ]);
  });

  test('keeps apostrophes, dollars, ampersands and quotes', async () => {
    const example = { title: "Don't Stop for $5", live: true, note: null, text: 'true null', tags: ['楽曲 🎵'] };
    const got = await sent('PUT /albums/{id}', {
      parameters: [
        parameter('path', 'id', 'a/b c'),
        parameter('query', 'q', 'R&B'),
        parameter('header', 'If-Match', '"rev7"'),
      ],
      ...body('application/json', { example }),
    });
    expect(got).toMatchObject({ method: 'PUT', url: '/albums/a%2Fb%20c?q=R%26B' });
    expect(got.headers).toMatchObject({ 'if-match': '"rev7"', 'content-type': 'application/json' });
    expect(JSON.parse(got.text)).toEqual(example);
  });

  test('sends a long number and a field named __proto__ unchanged', async () => {
    const example = JSON.parse('{"id":{"$typedNumber":"9007199254740993"},"__proto__":{"a":1}}');
    const { text } = await sent('POST /albums', body('application/json', { example }));
    expect(text.replace(/\s/g, '')).toBe('{"id":9007199254740993,"__proto__":{"a":1}}');
  });

  test('sends every credential of a combination from the environment', async () => {
    const schemes = {
      oauth: { type: 'oauth2' },
      ListenerKey: { type: 'apiKey', in: 'header', name: 'X-Listener' },
      LabelKey: { type: 'apiKey', in: 'query', name: 'label key' },
      session: { type: 'apiKey', in: 'cookie', name: 'sid' },
    };
    const env = { API_TOKEN: 't0k', LISTENER_KEY: 'a $b', LABEL_KEY: 'x+y/z=&', API_SESSION_KEY: 's1' };
    const parameters = [parameter('cookie', 'theme', 'a;b'), parameter('query', 'q', 'a')];
    const got = await sent('GET /royalties', { parameters }, secured(schemes), env);
    expect(got.headers).toMatchObject({
      authorization: 'Bearer t0k',
      'x-listener': 'a $b',
      cookie: 'sid=s1; theme=a%3Bb',
    });
    expect(got.query).toEqual([
      ['q', 'a'],
      ['label key', 'x+y/z=&'],
    ]);
  });

  test('sends a name and a password as Basic credentials', async () => {
    const env = { API_USERNAME: 'ann', API_PASSWORD: 'p:w d' };
    const got = await sent('DELETE /library', {}, secured({ basic: { type: 'http', scheme: 'Basic' } }), env);
    expect(got.headers.authorization).toBe(`Basic ${btoa('ann:p:w d')}`);
  });

  test('sends a form, with each field in its encoding', async () => {
    const example = { title: 'R&B = 100%', file: '@image.png', tags: ['a', 'b'], meta: { a: 1 }, deep: { b: 'c d' } };
    const encoding = { deep: { style: 'deepObject' } };
    const got = await sent('POST /albums', body('application/x-www-form-urlencoded', { example, encoding }));
    expect(got.headers['content-type']).toMatch(/^application\/x-www-form-urlencoded/);
    expect(formOf(got.text).map((pair) => pair.join(' is '))).toEqual([
      'deep[b] is c d',
      'file is @image.png',
      'meta is {"a":1}',
      'tags is a',
      'tags is b',
      'title is R&B = 100%',
    ]);
  });

  test('uploads files beside text parts, which never name a file', async () => {
    const properties = {
      image: { type: 'string', format: 'binary' },
      scans: { type: 'array', items: { contentMediaType: 'application/octet-stream' } },
      caption: { type: 'string', example: '@image.png;type=x' },
      meta: { type: 'object', example: { note: 'a;"b"\\' } },
    };
    const media = { schema: { properties }, encoding: { image: { contentType: 'image/png, image/jpeg' } } };
    expect(partsOf(await sent('POST /covers', body('multipart/form-data', media)))).toMatchObject([
      { name: 'image', file: 'image.png', type: 'image/png', text: 'PNG\r\nbytes' },
      { name: 'scans', file: 'scans.bin', text: 'scan' },
      { name: 'caption', file: undefined, text: '@image.png;type=x' },
      { name: 'meta', file: undefined, type: 'application/json', text: JSON.stringify(properties.meta.example) },
    ]);
  });

  test('sends a file as the whole body, byte for byte', async () => {
    const got = await sent('PUT /booklet', body('application/pdf', {}));
    expect([got.headers['content-type'], got.text]).toEqual(['application/pdf', '%PDF\r\n\0end']);
  });

  // biome-ignore lint/suspicious/noTemplateCurlyInString: the sample must not expand it
  test.each(['@image.png', '<a b="c">\n  `x` ${y}\n</a>', "a\\n'''\n", '\x1e1\n\x1e2\n'])(
    'sends the text %j as it is',
    async (example) => {
      expect((await sent('POST /notes', body('text/plain', { example }))).text).toBe(example);
    },
  );

  test.each(['HEAD', 'PATCH', 'OPTIONS'])('uses the method %s', async (method) => {
    expect((await sent(`${method} /albums`, {})).method).toBe(method);
  });

  test('delivers any text as text, in every place', async () => {
    const marks = [
      ...'\'"`\\$!{}[]()<>@;:,&=+%#?/*~|^ \n\t',
      '$(touch ran)',
      '`touch ran`',
      '%41',
      'é',
      '曲',
      '🎵',
      '\u2028',
      'a',
      '-',
    ];
    const text = fc.array(fc.constantFrom(...marks), { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''));
    const texts = fc.array(text, { minLength: 25, maxLength: 25 });
    const types = ['application/json', 'application/x-www-form-urlencoded', 'multipart/form-data', 'text/plain'];
    for (const [round, values] of fc.sample(texts, { seed: 7, numRuns: 8 }).entries()) {
      const type = types[round % types.length];
      const names = values.map((value, index) => (type === 'multipart/form-data' ? `n${index}` : `${value}${index}x`));
      const pairs = values.map((value, index) => [names[index], value]);
      const headers = values.map((value) => `<${value.replace(/[^ -~]/g, '')}>`);
      const parameters = [
        parameter('path', 'id', values[0]),
        ...pairs.map(([name, value]) => parameter('query', name, value)),
        ...headers.map((value, index) => parameter('header', `x-${index}`, value)),
      ];
      const example = type === 'text/plain' ? values.join('') : Object.fromEntries(pairs);
      const got = await sent('POST /albums/{id}', { parameters, ...body(type, { example }) });
      expect(decodeURIComponent(got.url.split('?')[0])).toBe(`/albums/${values[0]}`);
      expect(got.query).toEqual(pairs);
      expect(headers.map((_, index) => got.headers[`x-${index}`])).toEqual(headers);
      if (type === 'text/plain') expect(got.text).toBe(example);
      else if (type === 'application/json') expect(JSON.parse(got.text)).toEqual(example);
      else if (type !== 'multipart/form-data') expect(formOf(got.text)).toEqual(formOf(pairs));
      // `FormData` writes each line break as CRLF.
      else expect(partsOf(got).map((part) => [part.name, part.text.replaceAll('\r\n', '\n')])).toEqual(pairs);
    }
    expect(existsSync(join(folder, 'ran'))).toBe(false);
  });
});
