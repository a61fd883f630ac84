import { expect, test } from 'vitest';
import { diagnosticsOf } from '../support/fixtures.ts';
import { makeSite } from '../support/site.ts';

const faultsOf = async (files) =>
  (await diagnosticsOf(makeSite({ 'content/index.md': '# Home', ...files }))).map(
    ({ file, message }) => `${file}: ${message}`,
  );

test('each file with no component as its default export is an error in that file', async () => {
  const files = {
    'theme/Footer.tsx': 'export function Footer() { return null; }',
    'theme/components/Element.jsx': 'export default <p />;',
    'theme/components/Empty.tsx': '',
    'theme/components/Named.js': 'export const Named = () => <p />;',
    'theme/islands/Count.tsx': 'export const Count = () => <p />;',
  };
  const helpers = { 'theme/components/helper.js': 'export const a = 1;', 'theme/Constants.js': 'export const a = 1;' };
  expect((await faultsOf({ ...files, ...helpers })).sort()).toEqual(
    Object.keys(files).map((file) => `${file}: This file has no React component as its default export.`),
  );
});

test('a fault in an island is reported in its file, and two files may not share a name', async () => {
  const component = 'export default () => null;';
  const faults = await faultsOf({
    'theme/components/Same.js': component,
    'theme/components/Same.tsx': component,
    'theme/islands/Broken.tsx': 'export default () => <p>;',
  });
  expect([...new Set(faults.map((fault) => fault.split(':')[0]))].sort()).toEqual([
    'theme/components/Same.tsx',
    'theme/islands/Broken.tsx',
  ]);
});

test('a prop that cannot reach the browser is an error that names it', async () => {
  const faults = await faultsOf({
    'theme/islands/Vote.tsx': 'export default () => <p />;',
    'theme/PageFooter.tsx': "import Vote from './islands/Vote';\nexport default () => <Vote onVote={() => {}} />;",
  });
  expect(faults).toEqual([expect.stringContaining('The island Vote cannot take "onVote"')]);
});
