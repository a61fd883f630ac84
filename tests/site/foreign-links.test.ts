import { expect, test } from 'vitest';
import { mainOf } from '../support/html.ts';
import { buildSite } from '../support/site.ts';

/** A spec with one operation for each link. */
const linking = (urls) =>
  `openapi: 3.1.0\ninfo: {title: Records, version: '1'}\npaths:\n${urls
    .map((url, n) => `  /a${n}: {get: {description: 'See [limits ${n}](${url}).'}}\n`)
    .join('')}`;
const times = (count, url) => Array.from({ length: count }, () => url);
const guide = { 'content/start.md': 'Text.' };
const codes = (site) => site.output.match(/(?<=\[)[a-z-]+(?=\]$)/gm);

test('a spec written for another site builds, with one warning and no dead link', async () => {
  const urls = [...times(9, '/docs/limits'), '/docs/paging#cursors', 'errors.html', '../auth.md', '/start'];
  const site = await buildSite({ ...guide, 'specs/vendor.yaml': linking(urls) }, { locales: ['en', 'ja'] });
  expect(site.code, site.output).toBe(0);
  expect(codes(site)).toEqual(['foreign-links']);
  expect(site.output).toMatch(/vendor.yaml:4: .* 12 of its links.*linkBase/s);
  const html = mainOf(site.page('/api/vendor'));
  expect(html).toContain('limits 0');
  expect(html).not.toContain('/docs/limits');
  expect(html).toContain('href="/start"');
});

test('in any other spec or guide, a broken link still fails the build', async () => {
  const site = await buildSite({
    'content/start.md': '[Limits](/docs/limits)',
    'specs/vendor.yaml': linking(times(10, '/docs/limits')),
    'specs/few.yaml': linking(times(9, '/docs/limits')),
    'specs/ours.yaml': linking([...times(10, '/docs/limits'), ...times(5, '/start')]),
  });
  const errorsIn = (file) => site.output.split('\n').filter((line) => line.includes(file) && line.includes('error:'));
  expect(site.code).toBe(1);
  expect(['start.md', 'vendor.yaml', 'few.yaml', 'ours.yaml'].map((file) => errorsIn(file).length)).toEqual([
    1, 0, 9, 10,
  ]);
});
