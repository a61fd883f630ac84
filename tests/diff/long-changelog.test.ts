import { expect, test } from 'vitest';
import { buildFor, ok, spec } from '../audiences/support.ts';
import { gatefold, makeSite, writeFiles } from '../support/site.ts';

test('the page and the feed name fifty of the operations that a change reaches, and the JSON names all', async () => {
  const get = ok({ $ref: '#/components/schemas/Order' });
  const paths = Object.fromEntries(Array.from({ length: 53 }, (_, index) => [`/orders${index}`, { get }]));
  const shop = (properties) => ({
    'specs/shop.json': spec({ paths, components: { schemas: { Order: { properties } } } }),
  });
  const root = makeSite({ 'content/changelog.md': '# Changes\n\n::changelog\n', ...shop({ id: {} }) });
  expect(await gatefold(['release', '1', root])).toMatchObject({ code: 0 });
  writeFiles(root, shop({ id: {}, colour: {} }));
  expect(await gatefold(['release', '2', root])).toMatchObject({ code: 0 });

  const { output } = await buildFor(root);
  const named = (file) => new Set(output[file].match(/\/orders\d+/g)).size;
  for (const file of ['changelog/index.html', 'changelog.md', 'changelog/atom.xml']) {
    expect(named(file), file).toBe(50);
    expect(output[file]).toContain('And 3 more, which the JSON lists.');
  }
  expect(named('changelog/changes.json')).toBe(53);
});
