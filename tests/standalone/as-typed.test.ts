import { expect, test } from 'vitest';
import { buildFor } from '../audiences/support.ts';
import { makeSite } from '../support/site.ts';

const config = { url: 'https://docs.example', blog: { feedOptions: { type: 'json' } } };
const post = (keys) => `---\n${keys}\n---\n\nWords.\n`;
const authors =
  'ana:\n  Name: Ana Lima\n  page: true\n  socials:\n    GitHub: ana\n    linkedin: linkedin.com/in/ana\n    x:\nbo:\n  name: Bo\n';

test('posts, authors and tags are read as people type them', async () => {
  const { output, faults } = await buildFor(
    makeSite(
      {
        'blog/authors.yml': authors,
        'blog/tags.yml': 'api:\n  Label: The API\n',
        'blog/a.md': post('Date: February 14th, 2025 3:00 PM\nAuthors: ana\ntags: news、api'),
        'blog/b.md': post('date: 2025-02-13 09:00:00 +09\nauthor: [ana, bo]'),
        'blog/c.md': post('date: ２０２５－０２－１２ 12:30 am\nauthor: ana'),
        'blog/d.md': post('date: 2025-02-11\nauthor: Cy\nauthorURL: https://cy.example'),
      },
      config,
    ),
  );
  expect(faults).toEqual([]);
  const items = JSON.parse(output['blog/feed.json']).items;
  expect(items.map((one) => `${one.date_published} ${one.authors.map(({ name }) => name)} ${one.tags}`)).toEqual([
    '2025-02-14T15:00:00.000Z Ana Lima news,The API',
    '2025-02-13T00:00:00.000Z Ana Lima,Bo ',
    '2025-02-12T00:30:00.000Z Ana Lima ',
    '2025-02-11T00:00:00.000Z Cy ',
  ]);
  expect(items[3].authors[0].url).toBe('https://cy.example');
  expect([...new Set(output['blog/authors/ana/index.html'].match(/https:\/\/(github|linkedin|x)\.com[^"]*/g))]).toEqual(
    ['https://github.com/ana', 'https://linkedin.com/in/ana'],
  );
});

test('what cannot be read as it was meant is reported with its cause', async () => {
  const { diagnostics } = await buildFor(
    makeSite({
      'blog/Authors.yml': authors,
      'blog/tags.yml': 'api:\n  label: The API\n',
      'blog/2025-01-01-a.md': post('tags: [API]'),
      'pages/a.md': post('title: A\ndescription:\u00a0B\nid: a'),
      'pages/b.md': post('title: B\naudience：partner'),
      'locales/en/blog/tags.yml': '```yaml\napi:\n  label: A\n```\n',
    }),
  );
  expect(diagnostics.map(({ file, remedy }) => `${file}: ${remedy}`)).toEqual([
    'blog/2025-01-01-a.md: Write "api".',
    'blog/Authors.yml: Rename it to "authors.yml".',
    'locales/en/blog/tags.yml: Remove the ``` lines around the text.',
    'pages/a.md: This line has a no-break or full-width space. Replace it with an ordinary one.',
    'pages/b.md: This line has a full-width colon. Write ": " in its place.',
  ]);
});
