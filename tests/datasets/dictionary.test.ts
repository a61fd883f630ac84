import { expect, test } from 'vitest';
import { buildFolder, buildSite, writeFiles } from '../support/site.ts';
import { shopConfig, shopFiles } from './shop.ts';

test('with no reference, an entity links to the guide that embeds it, for as long as that is listed', async () => {
  const site = await buildSite(shopFiles, {
    ...shopConfig,
    specs: { shop: { file: 'specs/shop.yaml' }, topic: { file: 'specs/shop.yaml' } },
  });
  const links = ({ page }) => page('/fields').match(/href="[^"]*#schema\/ProductFeed[^"]*"/g) ?? [];
  expect(site.code, site.output).toBe(0);
  expect(links(site)).toContain('href="/forms#schema/ProductFeed/maker.id"');

  writeFiles(site.root, { 'content/forms.md': `---\nunlisted: true\n---\n${shopFiles['content/forms.md']}` });
  expect(links(await buildFolder(site.root))).toEqual([]);
});
