// Sites of many shapes, each a function that writes itself into a folder.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { githubSpec, write } from './measure.js';
import { pages, pageText } from './pages.js';
import { gatefold } from './tools.js';

const repository = fileURLToPath(new URL('../..', import.meta.url));

const generated = (total, options, settings) => (root) => {
  write(join(root, 'content'), pages(total, options));
  write(root, gatefold.files(undefined, settings));
};

export function provider(root, checkout = repository) {
  for (const path of ['content', 'specs', 'locales', 'static', 'site.config.ts']) {
    cpSync(join(checkout, path), join(root, path), { recursive: true });
  }
}

function editions(root) {
  generated(200, {}, { locales: ['en', 'ja', 'ko'], versions: ['2', '1'] })(root);
  for (const shelf of ['', 'versions/2', 'versions/1']) {
    write(join(root, shelf, 'content'), pages(200));
    for (const locale of ['ja', 'ko'])
      write(join(root, shelf, 'locales', locale, 'content'), pages(200, { style: 'japanese' }));
  }
}

function hugePage(root) {
  const bodies = Array.from({ length: 290 }, (_, index) =>
    pageText(index, 1, { perFolder: 0 }).replace(/^---.*?\n---/s, ''),
  );
  write(root, { 'content/page-0.md': bodies.join(''), ...gatefold.files() });
}

function specAsYaml(root) {
  write(root, {
    'openapi.yaml': stringify(JSON.parse(githubSpec()), { aliasDuplicateObjects: false }),
    ...gatefold.files('openapi.yaml'),
  });
}

/** One YAML file for each path and each component. */
function specAsFiles(root) {
  const spec = JSON.parse(githubSpec());
  const toFiles = (_, value) =>
    typeof value === 'string' ? value.replace(/^#\/components\/(\w+)\/([^/]+)$/, '../$1/$2.yaml') : value;
  const split = (folder, members, nameOf) => {
    for (const [index, [name, member]] of Object.entries(members).entries()) {
      const file = `${folder}/${nameOf(name, index)}.yaml`;
      write(join(root, 'spec'), { [file]: stringify(JSON.parse(JSON.stringify(member, toFiles))) });
      members[name] = { $ref: file };
    }
  };
  for (const [section, members] of Object.entries(spec.components)) split(section, members, (name) => name);
  for (const section of ['paths', 'x-webhooks']) split(section, spec[section] ?? {}, (_, index) => index);
  write(root, { 'spec/openapi.yaml': stringify(spec), ...gatefold.files('spec/openapi.yaml') });
}

/** The Docusaurus sites in a folder, such as ../shared/data/docs. */
function realSites(folder) {
  return (existsSync(folder) ? readdirSync(folder) : []).map((name) => ({
    id: name,
    label: `The ${name} docs`,
    write(root) {
      cpSync(join(folder, name), root, { recursive: true });
      write(root, gatefold.files(undefined, { routeBasePath: 'docs', onBrokenLinks: 'warn' }));
    },
  }));
}

/** `edit` names a guide to save in `dev`, and its URL. */
export const inputs = (docsFolder) => [
  {
    id: 'provider',
    label: "The provider's site, in three languages",
    write: provider,
    edit: ['content/changelog.md', 'changelog'],
  },
  { id: 'large', label: '1,000 pages', write: generated(1000), edit: ['content/part-0/page-7.md', 'part-0/page-7'] },
  ...realSites(docsFolder),
  { id: 'flat', label: '1,000 pages in one folder', write: generated(1000, { perFolder: 0 }) },
  { id: 'japanese', label: '1,000 pages in Japanese', write: generated(1000, { style: 'japanese' }) },
  { id: 'html', label: '1,000 pages with raw HTML and tabs', write: generated(1000, { style: 'html' }) },
  { id: 'slow', label: '1,000 pages with `fastParser: false`', write: generated(1000, {}, { fastParser: false }) },
  { id: 'editions', label: '200 pages in 3 locales and 3 versions', write: editions },
  { id: 'page', label: 'One page of 2 MB', write: hugePage },
  { id: 'yaml', label: "GitHub's spec as YAML", write: specAsYaml },
  { id: 'files', label: "GitHub's spec as thousands of YAML files", write: specAsFiles },
];
