import { expect, test } from 'vitest';
import { diagnosticsOf, summarise } from '../support/fixtures.ts';
import { canonicalOf } from '../support/html.ts';
import { buildFolder, buildSite, makeSite } from '../support/site.ts';

const withConfig = (text, files = {}) => makeSite({ 'content/index.md': 'Text.', 'site.config.ts': text, ...files });

test('each unknown or wrong setting is named, with its line and the nearest valid one', async () => {
  const diagnostics = await diagnosticsOf(
    withConfig(`export default {
      titel: 'Docs',
      onBrokenLinks: 'warning',
      locales: 'en',
      specs: { main: { file: 'a.yaml',
        layuot: 'single' } },
      navbar: { items: [{ type: 'localDropdown' }] },
      colors: { light: 'purple', dark: '#a84bd2' },
    };`),
  );
  expect(diagnostics.map(({ line, message, remedy }) => `${line} ${message} ${remedy}`)).toEqual([
    '2 Unknown setting "titel". Did you mean "title"?',
    '3 "onBrokenLinks" is "warning", but must be one of "throw", "warn", "ignore". Did you mean "warn"?',
    '4 "locales" is "en", but must be a list. Correct the value.',
    '6 Unknown setting "specs.main.layuot". Did you mean "layout"?',
    expect.stringMatching(/^7 "navbar.items\[0\].type" .* Did you mean "localeDropdown"\?$/),
    '8 "colors.light" is "purple", but must be a colour such as "#3900d4". Correct the value.',
  ]);
});

test.each([
  ['a syntax error', "export default {\n  title: 'Docs'\n  url: 1,\n};", 3],
  ['a throw', "const a = 1;\nthrow new Error('no');\nexport default {};", 2],
  ['a missing package', "\nimport plugin from 'no-such-package';\nexport default { remarkPlugins: [plugin] };", 2],
  ['no default export', 'export const title = 1;', 1],
  ['a missing spec', "export default {\n  specs: { main: {\n    file: 'specs/main.yaml' } },\n};", 3],
])('%s in the config gives its line and no stack trace', async (_, text, line) => {
  const site = await buildFolder(withConfig(text));
  expect(site.code).toBe(1);
  expect(site.output).toContain(`site.config.ts:${line}`);
  expect(site.output).not.toMatch(/^\s+at /m);
});

test('a config may import defineConfig and its own modules, and have a BOM and CRLF', async () => {
  const text =
    "\ufeffimport { defineConfig } from 'gatefold';\r\nimport { title } from './names.ts';\r\nexport default defineConfig({ title });\r\n";
  const site = await buildFolder(withConfig(text, { 'names.ts': "export const title: string = 'Imported';" }));
  expect(site.page('/')).toContain('| Imported</title>');
});

test('paths may be absolute, as `require.resolve` gives them', async () => {
  const text = "export default { contentDir: __dirname + '/content/', sidebars: require.resolve('./nav.json') };";
  const site = await buildFolder(withConfig(text, { 'nav.json': '{ "handbook": ["index"] }' }));
  expect(site.page('/')).toContain('Handbook');
});

test('SITE_URL and BASE_URL override the config', async () => {
  const env = { SITE_URL: 'https://pages.example/', BASE_URL: 'repo' };
  const site = await buildSite({ 'content/a.md': 'Text.' }, { url: 'https://docs.example' }, { env });
  expect(canonicalOf(site.page('/a'))).toBe('https://pages.example/repo/a');
  expect((await buildFolder(site.root, { env: { SITE_URL: 'pages.example' } })).output).toContain('$SITE_URL: error');
});

test('a file that is not UTF-8 is named with its cause', async () => {
  const diagnostics = await diagnosticsOf(makeSite({ 'content/a.md': Buffer.from('\ufeff# Café', 'utf16le') }));
  expect(summarise(diagnostics)).toEqual(['error unreadable-file content/a.md']);
  expect(diagnostics[0].remedy).toContain('UTF-8');
});

test('an empty folder says what to add', async () => {
  expect(summarise(await diagnosticsOf(makeSite({})))).toEqual(['error empty-site content']);
});
