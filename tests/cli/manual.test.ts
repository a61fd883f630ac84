import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildFolder, gatefold, repository, scratch, writeFiles } from '../support/site.ts';

/** The files that a page of the manual tells the reader to save: each fence whose title is a path in the site. */
function filesIn(page) {
  const text = readFileSync(join(repository, 'docs', `${page}.md`), 'utf8');
  const fences = text.matchAll(
    /^(`{3,})\w+ title="((?:content|pages|blog|theme)\/.+|sidebars\.json)"\n([\s\S]*?)^\1$/gm,
  );
  return Array.from(fences, ([, , file, content]) => [file, content]);
}

test("the manual's files build in the starter as they are printed, with no warning", async () => {
  const root = scratch();
  await gatefold(['init', root]);
  const pages = ['index', 'site-structure', 'writing-guides', 'api-references', 'pages', 'blog', 'theming', 'private'];
  writeFiles(root, Object.fromEntries(pages.flatMap(filesIn)));
  const site = await buildFolder(root, { args: ['--strict'] });
  expect(site.code, site.output).toBe(0);
  expect(site.page('/guides/paging')).toContain('href="/api#operation/listNotes/query/limit"');
  expect(site.page('/feed')).toContain('Ask us for a Feed token.');
  expect(site.page('/welcome')).toContain('Notes for every app');
  expect(site.page('/blog/2025/03/01/search')).toContain('You can now search your notes.');
  expect(site.read('llms-full.txt')).not.toContain('These are not final.');
});
