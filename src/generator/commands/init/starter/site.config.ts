import { defineConfig } from 'gatefold';

export default defineConfig({
  title: 'Notes API',
  tagline: 'Documentation',
  // Where the site is published. SITE_URL and BASE_URL in the environment override these two.
  url: 'https://docs.example.com',
  baseUrl: '/',
  locales: ['en'],
  favicon: '/img/logo.svg',
  colors: { light: '#3900d4', dark: '#a84bd2' },
  // Guides and specs write {{apiHost}}.
  variables: { apiHost: 'api.example.com' },
  specs: {
    notes: { file: 'specs/notes.yaml', route: '/api', title: 'API reference' },
  },
  navbar: {
    logo: { src: '/img/logo.svg' },
    items: [
      { type: 'docSidebar', sidebarId: 'docs', label: 'Guides' },
      { to: '/api', label: 'API reference' },
    ],
  },
  footer: {
    links: [
      {
        title: 'Documentation',
        items: [
          { label: 'Your first call', to: '/guides/first-call' },
          { label: 'API reference', to: '/api' },
          { label: 'Changelog', to: '/changelog' },
        ],
      },
    ],
    copyright: 'Built with Gatefold.',
  },
});
