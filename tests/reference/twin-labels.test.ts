import { expect, test } from 'vitest';
import { buildFor, json, ok, spec } from '../audiences/support.ts';
import { makeSite, writeFiles } from '../support/site.ts';

const parameters = [{ name: 'limit', in: 'query', required: true, schema: { type: 'integer', maximum: 9 } }];
const files = {
  'content/index.md': '# Home\n\n::operation{id=list}\n\n::limits\n\n::errors\n',
  'specs/shop.json': spec({ paths: { '/a': { get: { operationId: 'list', parameters, ...ok({ type: 'string' }) } } } }),
};

test("a twin's labels are in its page's language, and follow ui.json in a warm build", async () => {
  const root = makeSite(files, { locales: ['en', 'ja'] });
  const { output } = await buildFor(root);
  for (const twin of ['index.md', 'api/shop.md']) {
    expect(output[twin]).toContain('Query parameters\n\n- `limit` (`integer`; Maximum: `9`; required)');
    expect(output[`ja/${twin}`]).toContain('クエリパラメーター\n\n- `limit` (`integer`; 最大値: `9`; 必須)');
    const words = output[`ja/${twin}`].replace(/```.*?```|`.*?`|\]\(.*?\)/gs, '').match(/[A-Za-z]{3,}/g);
    expect(words.filter((word) => !/^(Home|Shop|Fine|list|OpenAPI|openapi|json)$/.test(word))).toEqual([]);
  }

  writeFiles(root, { 'locales/ja/ui.json': json({ strings: { 'api.required': '*要*' } }) });
  const again = (await buildFor(root)).output;
  for (const twin of ['ja/index.md', 'ja/api/shop.md']) expect(again[twin]).toContain('`9`; \\*要\\*)');
});

test("a twin's title is text, and that of a list which Gatefold made is translated", async () => {
  const shop = spec({ paths: {}, components: { schemas: { Album: { type: 'object' } } } });
  const root = makeSite(
    { 'content/index.md': '---\ntitle: A <List> of *stars*\n---\n\nText.\n', 'specs/shop.json': shop },
    {
      title: '[Shop]',
      locales: ['en', 'ja'],
      specs: { shop: { file: 'specs/shop.json', route: '/api', layout: 'pages' } },
    },
  );
  const { output } = await buildFor(root);
  expect(output['index.md']).toMatch(/^# A \\<List> of \\\*stars\\\*\n/);
  expect(output['llms.txt']).toMatch(/^# \\\[Shop\\\]\n/);
  expect(output['ja/api/schemas.md']).toMatch(/^# スキーマ\n/);
  expect(output['ja/api/schemas/index.html']).toContain('<title>スキーマ | [Shop]</title>');
  expect(output['ja/llms.txt']).toContain('[スキーマ](');
});
