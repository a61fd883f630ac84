import { expect, test } from 'vitest';
import { listPages, pageModel } from '../../src/generator/openapi/model/page.ts';
import { openSpec } from '../../src/generator/openapi/open.ts';
import { wordingOf } from '../../src/generator/openapi/twin/context.ts';
import { sectionsMarkdown } from '../../src/generator/openapi/twin/sections.ts';
import { linkContext, pageContext } from '../../src/generator/openapi/view/context.ts';
import { viewOf } from '../../src/generator/openapi/view/resolve.ts';
import { findField, forwardFragment } from '../../src/shared/fragments.ts';
import { en } from '../../src/theme/strings/en.ts';
import { shop } from './shop.ts';

function open(layout, source = shop) {
  const document = structuredClone(source);
  const settings = { file: 'specs/shop.json', route: '/shop', layout, tryIt: true, showExtensions: false };
  const locate = () => ({ file: settings.file });
  return openSpec({ id: 'shop', document, original: document, settings, fastParser: false, locate });
}

const linker = {
  resolve: ({ url }) => ({ kind: 'page', url }),
  url: (route, fragment) => route + (fragment ? `#${fragment}` : ''),
};

test.each(['single', 'pages'])('in %s, a page is plain data that needs no other page', (layout) => {
  const whole = open(layout);
  for (const page of listPages(whole)) {
    const model = pageModel(whole, page);
    const sent = JSON.parse(JSON.stringify(model));
    expect(structuredClone(model)).toEqual(sent);
    expect(pageModel(open(layout), page)).toEqual(sent);
    const outputs = (sections, spec) => [
      viewOf(sections, pageContext(spec, linker, `/shop/${page}`)),
      sectionsMarkdown(sections, { ...linkContext(spec, linker, 'twin'), ...wordingOf(spec, en) }),
    ];
    expect(outputs(sent.sections, open(layout))).toEqual(outputs(model.sections, whole));
  }
});

test('operations that return one schema share its tree', () => {
  const spec = open('pages');
  const [first, second] = ['t0', 't1'].map(
    (id) => pageModel(spec, `operations/${id}`).sections[0].responses[0].media[0].tree.root,
  );
  expect(first).toBe(second);
});

test("an operation's Try-it file is named by its content", () => {
  const fileOf = (source) => pageModel(open('pages', source), 'operations/t0').sections[0].call.tryIt.path;
  const changed = (get) => ({
    ...shop,
    paths: { ...shop.paths, '/t0': { get: { ...shop.paths['/t0'].get, ...get } } },
  });
  const names = [
    shop,
    { ...shop, servers: [{ url: 'https://other.example' }] },
    changed({ parameters: [{ name: 'page', in: 'query', schema: { type: 'integer' } }] }),
    changed({ responses: { 404: { description: 'None' } } }),
  ].map(fileOf);
  expect(new Set(names).size).toBe(4);
  expect(fileOf({ ...shop, paths: { '/t0': shop.paths['/t0'] } })).toBe(names[0]);
});

const ids = [
  ...['query/limit', 'header/X-Key', 'body', 'body/:Album', 'body/:Album.title', 'callback/done/body/state'],
  ...[
    'response/200',
    'response/200/artists',
    'response/200/artists.id',
    'response/200/a~2e~b',
    'response/200/artists.*.x',
  ],
  ...['response/200/header/Link', 'response/404', 'response/404/artists'],
];

test.each([
  ['c=200&path=artists/id&t=response', 'response/200/artists.id'],
  ['c=200&path=0/artists/id&t=response', 'response/200/artists.id'],
  ['c=200&ct=application/json&path=a.b&t=response', 'response/200/a~2e~b'],
  ['c=200&path=artists/property name*/x&t=response', 'response/200/artists.*.x'],
  ['c=200&path=artists/gone&t=response', 'response/200/artists'],
  ['c=200&path=gone&t=response', 'response/200'],
  ['c=200&in=header&path=Link&t=response', 'response/200/header/Link'],
  ['c=404&path=artists&t=response', 'response/404/artists'],
  ['in=query&path=limit&t=request', 'query/limit'],
  ['in=header&path=X-Key&t=request', 'header/X-Key'],
  ['path=1/title&t=request', 'body/:Album.title'],
  ['path=state&t=request', 'body'],
  ['c=500&t=response', undefined],
])("Redoc's link to a field, !%s, means %s", (link, id) => {
  expect(findField(`!${link}`, ids)).toBe(id);
  expect(
    findField(
      `!${link}`,
      ids.map((each) => `operation/get/${each}`),
    ),
  ).toBe(id && `operation/get/${id}`);
});

test("such a link goes on to its operation's page, though its path has slashes", () => {
  const forwards = new Map([['tag/A/operation/get', ['operations/get', '']]]);
  expect(forwardFragment(forwards, 'tag/A/operation/get!c=200&path=a/b&t=response')).toEqual({
    page: 'operations/get',
    fragment: '!c=200&path=a/b&t=response',
  });
});
