// Each feature's input, at `times` its usual size. `setUp` writes it, and `reset` undoes a run. Neither is timed.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, remove, write } from './measure.js';
import { pages, pageText, pathOf } from './pages.js';
import { specText } from './spec.js';
import { gatefold } from './tools.js';

const range = (length) => Array.from({ length }, (_, index) => index);
const filesOf = (length, make) => Object.fromEntries(range(length).map(make));
const read = (root, file) => readFileSync(join(root, file), 'utf8');
const cold = (root) => remove(root, gatefold.generated);
const guide = `content/${pathOf(7, 50)}`;

function run(root, ...args) {
  const [node, ...rest] = cli(...args);
  execFileSync(node, rest, { cwd: root, stdio: 'pipe' });
}

function site(root, { guides, operations, ...settings }) {
  write(join(root, 'content'), pages(guides));
  if (operations) write(root, { 'openapi.json': specText(operations) });
  write(root, gatefold.files(operations ? 'openapi.json' : undefined, settings));
}

function blog(root, times) {
  site(root, { guides: 1 });
  const post = (index) => {
    const day = new Date(Date.UTC(2020, 0, 1 + index)).toISOString().slice(0, 10);
    const tags = [index, index * 7 + 1].map((number) => `topic-${number % (20 * times)}`);
    const text = pageText(index, 1)
      .replaceAll('../part-0/page-0.md', '/part-0/page-0')
      .replace('\n---', `\nauthors: [writer${index % (5 * times)}]\ntags: [${tags}]\n---`)
      .replace('## Overview', '<!-- truncate -->\n\n## Overview');
    return [`blog/${day}-post-${index}.md`, text];
  };
  const authors = range(5 * times).map((index) => `writer${index}: { name: Writer ${index}, page: true }\n`);
  write(root, { ...filesOf(100 * times, post), 'blog/authors.yml': authors.join('') });
}

/** Every other page has state, and so is hydrated. */
function reactPages(root, times) {
  site(root, { guides: 1 });
  const page = (index) => `${index % 2 ? "import { useState } from 'react';" : ''}
export default function Page() {
  const [plans] = ${index % 2 ? 'useState(30)' : '[30]'};
  const item = (_, at) => <li key={at}><a href="/part-0/page-0">Plan {at} of offer ${index}</a></li>;
  return <><h1>Offer ${index}</h1><ul>{Array.from({ length: plans }, item)}</ul></>;
}`;
  write(
    root,
    filesOf(10 * times, (index) => [`pages/offer-${index}.tsx`, page(index)]),
  );
}

/** Each audience has a page, and a block in a public guide that links to it. With `leaks`, so does the public text. */
const audiences = (leaks) => (root, times) => {
  const names = range(2 * times).map((index) => `partner${index}`);
  site(root, { guides: 100, operations: 40, audiences: names });
  for (const [index, name] of names.entries()) {
    const link = `See [your terms](../${name}.md).`;
    write(root, { [`content/${name}.md`]: `---\naudience: ${name}\n---\n\n# Terms for ${name}\n` });
    const text = `\n:::only{audience=${name}}\n${link}\n:::\n\n${leaks ? link : ''}\n`;
    appendFileSync(join(root, 'content', pathOf(index, 50)), text);
  }
};

function versions(root, times) {
  site(root, { guides: 50, operations: 20 });
  run(root, 'snapshot', '1');
  const frozen = JSON.parse(read(root, 'versions/1/version.json'));
  for (let order = 2; order <= 2 * times; order++) {
    cpSync(join(root, 'versions/1'), join(root, `versions/${order}`), { recursive: true });
    write(root, { [`versions/${order}/version.json`]: JSON.stringify({ ...frozen, order }) });
  }
}

const codes = 'ja ko de fr es it pt nl sv da fi pl cs hu ro tr el id vi th'.split(' ');

/** Half of the guides are translated. */
function locales(root, times) {
  const others = codes.slice(0, 2 * times);
  site(root, { guides: 50, operations: 20, locales: ['en', ...others] });
  for (const code of others) write(join(root, 'locales', code, 'content'), pages(25, { style: 'japanese' }));
}

const untranslated = (root, times) => site(root, { guides: 50 * times, operations: 20 * times, locales: ['en', 'ja'] });

const inDev = (root, times) => site(root, { guides: 100 * times, operations: 50 * times });

/** `exits` is the exit code, if it is not 0. A row with `save` or `dev` is timed in `dev`. */
export const features = [
  {
    id: 'diff',
    label: '`diff`: 200 operations, 100 linked schemas',
    args: ['diff', 'old.json', 'new.json'],
    setUp: (root, times) =>
      write(root, { 'old.json': specText(200 * times), 'new.json': specText(200 * times, { changed: true }) }),
  },
  {
    id: 'release',
    label: '`release`: 50 guides, 100 operations',
    args: ['release', '2'],
    setUp(root, times) {
      site(root, { guides: 50 * times, operations: 100 * times });
      write(root, { 'specs/_releases/1/release.yaml': 'format: 1\norder: 1\ndate: 2025-01-01\nchanges: []\n' });
      write(root, { 'specs/_releases/1/specs/api.json': specText(100 * times, { changed: true }) });
    },
    reset: (root) => remove(root, ['specs/_releases/2']),
  },
  {
    id: 'migrate',
    label: '`migrate`: 100 guides',
    args: ['migrate', 'old', '--to', 'new'],
    setUp(root, times) {
      write(join(root, 'old/docs'), pages(100 * times, { style: 'html' }));
      write(root, { 'old/docusaurus.config.mjs': "export default { title: 'Bench', presets: [['classic', {}]] };" });
    },
    reset: (root) => remove(root, ['new']),
  },
  { id: 'blog', label: 'Build: 100 posts, 20 tags, 5 authors', args: ['build'], setUp: blog, reset: cold },
  { id: 'react', label: 'Build: 10 React pages', args: ['build'], setUp: reactPages, reset: cold },
  { id: 'audiences', label: '`check`: 2 audiences', args: ['check'], setUp: audiences(false) },
  { id: 'leaks', label: 'The same, with links that leak', args: ['check'], setUp: audiences(true), exits: 1 },
  { id: 'locales', label: 'Build: 2 more locales', args: ['build'], setUp: locales, reset: cold },
  {
    id: 'versions',
    label: 'Warm build after an edit: 2 snapshots',
    args: ['build'],
    setUp(root, times) {
      versions(root, times);
      run(root, 'build');
    },
    reset: (root) => appendFileSync(join(root, guide), '\nAn edit.\n'),
  },
  {
    id: 'export',
    label: '`i18n export`: 50 guides, 20 operations',
    args: ['i18n', 'export', '--out', 'xliff'],
    setUp: untranslated,
    reset: (root) => remove(root, ['xliff']),
  },
  {
    id: 'import',
    label: '`i18n import` of that file',
    args: ['i18n', 'import', 'xliff/ja.xlf'],
    setUp(root, times) {
      untranslated(root, times);
      run(root, 'i18n', 'export', '--out', 'xliff');
      const filled = read(root, 'xliff/ja.xlf').replace(/<source>(.*?)<\/source>/gs, '$&<target>訳 $1</target>');
      write(root, { 'xliff/ja.xlf': filled });
    },
    reset: (root) => remove(root, ['locales']),
  },
  { id: 'dev', label: 'Cold `dev` start: 100 guides, 50 operations', dev: true, setUp: inDev },
  {
    id: 'save',
    label: 'Save to screen there: a guide',
    setUp: inDev,
    path: 'part-0/page-7',
    save: (root, text) => appendFileSync(join(root, guide), `\n${text}\n`),
  },
  {
    id: 'save-spec',
    label: 'Save to screen there: the spec',
    setUp: inDev,
    path: 'api',
    save(root, text) {
      const spec = JSON.parse(read(root, 'openapi.json'));
      write(root, { 'openapi.json': JSON.stringify({ ...spec, info: { ...spec.info, description: text } }, null, 2) });
    },
  },
];
