const svg = '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>';

const spec = (title, tag, operationId) => `openapi: 3.0.3
info: { title: ${title}, version: '1' }
tags: [{ name: ${tag} }]
paths:
  /things:
    post:
      operationId: ${operationId}
      tags: [${tag}]
      responses:
        '200': { description: Fine, content: { application/json: { schema: { $ref: './parts/thing.yaml' } } } }`;

const json = (messages) =>
  JSON.stringify(Object.fromEntries(Object.entries(messages).map(([id, message]) => [id, { message }])));

/** A repository with a Docusaurus site in `website/`, and nothing installed. */
export const oldRepository = {
  'NOTES.md': 'Notes from the repository.',
  '.env': 'SECRET=canary',
  'website/package.json': JSON.stringify({
    name: 'shop-docs',
    dependencies: { '@docusaurus/core': '3', clsx: '2', 'fancy-frame': '^1.2.0' },
  }),
  'website/locales.mjs': "export default { defaultLocale: 'en', locales: ['fr', 'en'] };",
  'website/docusaurus.config.mjs': `\uFEFFimport path from 'node:path';
import { themes } from 'prism-react-renderer';
import i18n from './locales.mjs';
export default async () => ({
  title: "Ana's shop", url: 'https://shop.example', baseUrl: '/base/', favicon: 'img/gone.ico', i18n,
  clientModules: ['./src/visits', require.resolve('./src/unfit.js')],
  customFields: { plan: 'gold' },
  presets: [
    ['classic', {
      docs: { path: '../docs', sidebarPath: require.resolve('./sidebars.ts'), exclude: ['**/internal/**', '**/_*'],
        versions: { current: { label: 'Canary', path: 'canary' } } },
      theme: { customCss: path.resolve('src/css/custom.css') },
    }],
    ['redocusaurus', { specs: [{ id: 'pets', spec: 'api/pets.yaml' }, { id: 'far', spec: 'api/gone.yaml', route: '/far/' }] }],
  ],
  plugins: [
    ['@docusaurus/plugin-content-docs', { id: 'sdk', path: 'sdk', routeBasePath: 'kits' }],
    ['docusaurus-plugin-openapi-docs', { config: { agents: { specPath: 'api/agents.yaml', outputDir: 'sdk/agents' } } }],
    ['client-redirects', { redirects: [{ from: ['/old'], to: '/docs/intro' }], createRedirects: (to) => to === '/kits/start' ? '/sdk/start' : [] }],
    ['content-blog', { id: 'log', path: 'changes', routeBasePath: 'changelog', blogTitle: 'Changes' }],
    ['content-pages', { id: 'legal', path: 'legal', routeBasePath: 'legal' }],
    'docusaurus-plugin-confetti',
  ],
  themeConfig: {
    prism: { theme: themes.github },
    navbar: { title: "Ana's shop", hideOnScroll: true, items: [
      { type: 'doc', docId: 'intro', label: 'Guides' }, { to: 'blog', label: 'News' },
      { type: 'docSidebar', sidebarId: 'defaultSidebar', docsPluginId: 'sdk', label: 'Kits' }, { type: 'custom-cart' },
    ] },
    footer: { copyright: '&copy; Ana' },
  },
});`,
  'website/sidebars.ts': `const label: string = 'Basics';
export default { docs: [{ type: 'category', label, link: { type: 'generated-index', description: 'Start here.' }, items: ['intro'] }, 'pets'] };`,
  'docs/intro.mdx': `---
tags: [Setup]
---
import Notes from '../NOTES.md';
import Counter from '@site/src/components/Counter';
import Broken from '../website/src/components/Broken';
import Eager from '@site/src/components/Eager';

export const color = 'teal';

export const Mark = ({ children }) => (
  <mark data-color={color}>{children}</mark>
);

# Intro

<Notes />

![A logo](../website/static/img/logo.svg) [Secret](pathname:///x) <Mark>marked</Mark> <Pill>global</Pill> <dummy>plain</dummy>

<Counter />

<Broken>Kept words.</Broken>

<Eager>More kept words.</Eager>

\`\`\`md
import Notes from '../NOTES.md';
![A logo](../website/static/img/logo.svg)
\`\`\`
`.replaceAll('\n', '\r\n'),
  'docs/pets.mdx': 'import ApiDocMdx from \'@theme/ApiDocMdx\';\n\n<ApiDocMdx id="pets" />',
  'docs/internal/plan.md': 'canary',
  'website/versions.json': '["1.0"]',
  'website/versioned_docs/version-1.0/intro.md':
    '# Old intro\n\n![A logo](../../static/img/logo.svg)\n\n<img src="/img/lost.png" />',
  'website/versioned_docs/version-1.0/pets.mdx': 'import Redoc from \'@theme/Redoc\';\n\n<Redoc id="pets" />',
  'website/versioned_sidebars/version-1.0-sidebars.json': '{ "docs": { "Classics": ["intro", "pets"] } }',
  'website/sdk/start.md':
    "import Agent from './agents/schemas/an-agent.schema.mdx';\n\n# Start\n\n[Create one](./agents/create-agent.api.mdx)\n\n<Agent />",
  'website/sdk/agents/create-agent.api.mdx': "import ApiTabs from '@theme/ApiTabs';\n\nGenerated.",
  'website/api/pets.yaml': spec('Pets', 'Pets', 'addPet'),
  'website/api/agents.yaml': `${spec('Agent API', 'Agents', 'createAgent')}
components: { schemas: { AgentModel: { title: An agent, properties: { nickname: { type: string } } } } }`,
  'website/api/parts/thing.yaml': '{ type: object, properties: { weight: { type: number } } }',
  'website/blog/2024-01-02-hello.md':
    '---\ntags: [news]\n---\n# Hello\n\n## What is new\n\nWords.\n\n<!-- truncate -->\n\nMore.',
  'website/changes/2024-03-04-two.md': '---\nauthors: ana\ntags: [fix]\n---\n# Two\n\n![Logo](../static/img/logo.svg)',
  'website/changes/authors.yml': 'ana: { name: Ana Lima }',
  'website/i18n/fr/docusaurus-plugin-content-blog-log/2024-03-04-two.md': '# Deux',
  'website/i18n/fr/docusaurus-plugin-content-blog-log/options.json': json({ title: 'Nouveautés' }),
  'website/legal/terms.js': 'export default () => <h1>Terms</h1>;',
  'website/static/img/logo.svg': svg,
  'website/static/img/dot.png': 'png',
  'website/static/.env': 'SECRET=canary',
  'website/src/css/custom.css':
    ":root { --ifm-color-primary: #0a5; }\n[data-theme='dark'] { --ifm-color-primary: #55dd99; }",
  'website/src/css/wind.css': '@tailwind utilities;',
  'website/src/css/visits.css': 'body { --visits: counted; }',
  'website/src/visits.ts': `import ExecutionEnvironment from '@docusaurus/ExecutionEnvironment';
import './css/visits.css';
if (ExecutionEnvironment.canUseDOM) window.visits = [];
export const onRouteDidUpdate = ({ location, previousLocation }) => visits.push([previousLocation?.pathname, location.pathname]);`,
  'website/src/unfit.js': "import registry from '@generated/registry';\nconsole.log(registry);",
  'website/src/theme/Footer/index.js': "export { default } from '@theme-original/Footer';",
  'website/src/theme/MDXComponents.js':
    "import MDXComponents from '@theme-original/MDXComponents';\nimport Tag from '../components/Tag';\nexport default { ...MDXComponents, Pill: Tag };",
  'website/src/components/Tag.js': 'export default ({ children }) => <b className="badge badge--info">{children}</b>;',
  'website/src/components/Broken.js':
    "import { useDoc } from '@docusaurus/plugin-content-docs/client';\nexport default () => useDoc().title;",
  'website/src/components/Eager.js': 'const width = window.innerWidth;\nexport default () => width;',
  'website/src/components/Counter/index.tsx': `import { useState } from 'react';
import Link from '@docusaurus/Link';
import Translate from '@docusaurus/Translate';
import { useColorMode } from '@docusaurus/theme-common';
export default function Counter() {
  const [count, setCount] = useState<number>(0);
  return <div><button id="count" onClick={() => setCount(count + 1)}><Translate id="count" values={{ count }}>{'Count {count}'}</Translate></button>
    <Link id="home" to="/">{useColorMode().colorMode}</Link></div>;
}`,
  'website/src/pages/index.module.css': '.banner { padding: 7px; }',
  'website/src/pages/index.js': `import clsx from 'clsx';
import Layout from '@theme/Layout';
import Heading from '@theme/Heading';
import CodeBlock from '@theme/CodeBlock';
import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import useBaseUrl from '@docusaurus/useBaseUrl';
import { translate } from '@docusaurus/Translate';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import Frame from 'fancy-frame';
import Tag from '../components/Tag';
import styles from './index.module.css';
const Logo = require('@site/static/img/logo.svg').default;
const welcome = translate({ message: 'Welcome' });
export default function Home() {
  const { siteConfig, i18n } = useDocusaurusContext();
  return <Layout title={welcome} description="The shop.">
    <Head><meta name="plan" content={siteConfig.customFields.plan} /></Head>
    <header className={clsx('hero', styles.banner)}><Heading as="h1" title={welcome}>{welcome} {i18n.currentLocale}</Heading></header>
    <Logo role="img" /><img alt="" src={require('../../static/img/dot.png').default} /><img alt="" src={useBaseUrl('img/logo.svg')} />
    <img alt="Relative" src="img/dot.png" /><img alt="Gone" src="img/gone.png" />
    <Frame><Link to="/docs/intro"><Tag>Read</Tag></Link></Frame>
    <CodeBlock language="js">{"import x from '../nowhere';"}</CodeBlock>
  </Layout>;
}`,
  'website/src/pages/live.js': `import BrowserOnly from '@docusaurus/BrowserOnly';
import CodeBlock from '@theme/CodeBlock';
export default ({ config }) => <main><h1>{config.title}</h1><CodeBlock language="js">{'let a = "<b>&amp;";'}</CodeBlock><BrowserOnly fallback="Wait">{() => <p id="path">{location.pathname}</p>}</BrowserOnly></main>;`,
  'website/src/pages/crash.js':
    'import Layout from \'@theme/Layout\';\nexport default () => <Layout title="Prices">{document.title}</Layout>;',
  'website/src/pages/unknown.js': "import x from 'never-listed';\nexport default () => x;",
  'website/i18n/fr/code.json': json({
    Welcome: 'Bienvenue',
    count: 'Compte {count}',
    'theme.docs.paginator.next': 'Suivant',
  }),
  'website/i18n/fr/docusaurus-theme-classic/navbar.json': json({ 'item.label.News': 'Actualités' }),
  'website/i18n/fr/docusaurus-plugin-content-docs/current.json': json({
    'sidebar.docs.category.Basics': 'Les bases',
    'sidebar.docs.category.Basics.link.generated-index.description': 'Commencez ici.',
  }),
  'website/i18n/fr/docusaurus-plugin-content-docs/version-1.0.json': json({
    'sidebar.docs.category.Classics': 'Classiques',
  }),
  'website/i18n/fr/docusaurus-plugin-content-docs/version-1.0/intro.md':
    '# Ancienne\n\n![Un logo](../../../../static/img/logo.svg)',
  'website/i18n/fr/docusaurus-plugin-content-docs-sdk/current/start.md': '# Démarrer',
};
