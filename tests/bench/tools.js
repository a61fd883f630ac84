// Each tool in its fastest ordinary set-up. `generated` is what a cold build must not find.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hugo, hugoDoingOurJob } from './hugo.js';

const script = (value) => `export default ${JSON.stringify(value, null, 2)};\n`;
const url = 'https://docs.example.com';

export const gatefold = {
  id: 'gatefold',
  name: 'Gatefold',
  content: 'content',
  out: 'out',
  generated: ['out', '.gatefold'],
  readsSpecs: true,
  command: [process.execPath, fileURLToPath(new URL('../../bin/gatefold.js', import.meta.url)), 'build'],
  files: (spec, settings = {}) => ({
    'site.config.ts': script({
      title: 'Bench',
      url,
      specs: spec ? { api: { file: spec, route: '/api', linkBase: 'https://origin.example.com/' } } : {},
      ...settings,
    }),
  }),
};

/** Gatefold from another checkout, such as the last release. */
export const baseline = (checkout) => ({
  ...gatefold,
  id: 'baseline',
  name: 'Gatefold, baseline',
  command: [process.execPath, resolve(checkout, 'bin/gatefold.js'), 'build'],
});

const docusaurus = {
  id: 'docusaurus',
  name: 'Docusaurus',
  packages: [
    '@docusaurus/core@3.10.2',
    '@docusaurus/preset-classic@3.10.2',
    '@docusaurus/faster@3.10.2',
    'redocusaurus@2.5.2',
    'react@19',
    'react-dom@19',
  ],
  content: 'docs',
  out: 'build',
  generated: ['build', '.docusaurus', 'node_modules/.cache'],
  command: ['node_modules/.bin/docusaurus', 'build'],
  readsSpecs: true,
  files: (spec) => ({
    'docusaurus.config.mjs': script({
      title: 'Bench',
      url,
      baseUrl: '/',
      onBrokenLinks: 'warn',
      future: { v4: true, faster: true },
      presets: [
        ['classic', { docs: { routeBasePath: '/' }, blog: false }],
        ...(spec ? [['redocusaurus', { specs: [{ spec, route: '/api' }] }]] : []),
      ],
    }),
  }),
};

const starlight = {
  id: 'starlight',
  name: 'Starlight',
  packages: ['astro@7.5.3', '@astrojs/starlight@0.43.3', 'starlight-openapi@0.27.0'],
  content: 'src/content/docs',
  out: 'dist',
  generated: ['dist', '.astro', 'node_modules/.astro', 'node_modules/.vite'],
  command: ['node_modules/.bin/astro', 'build'],
  readsSpecs: true,
  files: (spec) => ({
    'astro.config.mjs': `import starlight from '@astrojs/starlight';
${spec ? "import openapi from 'starlight-openapi';" : ''}
export default {
  site: '${url}',
  integrations: [starlight({ title: 'Bench', plugins: [${spec ? `openapi([{ base: 'api', schema: './${spec}' }])` : ''}] })],
};`,
    'src/content.config.ts': `import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
  }),
};

const rspress = {
  id: 'rspress',
  name: 'Rspress',
  packages: ['@rspress/core@2.1.6'],
  content: 'docs',
  out: 'doc_build',
  generated: ['doc_build', 'node_modules/.cache', 'node_modules/.rspress'],
  command: ['node_modules/.bin/rspress', 'build'],
  files: () => ({ 'rspress.config.mjs': script({ root: 'docs', title: 'Bench' }) }),
};

export const peers = [docusaurus, starlight, rspress, hugo, hugoDoingOurJob];
