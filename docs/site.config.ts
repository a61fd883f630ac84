import { defineConfig } from 'gatefold';

export default defineConfig({
  title: 'Gatefold',
  tagline: 'The manual',
  contentDir: '.',
  sidebars: {
    manual: [
      'index',
      {
        type: 'category',
        label: 'Write',
        collapsed: false,
        items: [
          'site-structure',
          'writing-guides',
          'pages',
          'blog',
          'translating',
          'versions',
          'navbar-and-footer',
          'theming',
        ],
      },
      {
        type: 'category',
        label: 'Document an API',
        collapsed: false,
        items: ['api-references', 'spec-files', 'request-samples', 'datasets', 'sandbox', 'releases'],
      },
      {
        type: 'category',
        label: 'Publish',
        collapsed: false,
        items: ['publishing', 'private', 'audiences', 'migrating', 'reading', 'search'],
      },
      { type: 'category', label: 'Look up', collapsed: false, items: ['config', 'cli', 'diagnostics'] },
      {
        type: 'category',
        label: 'The project',
        collapsed: false,
        items: ['architecture', 'performance', 'provider-site'],
      },
    ],
  },
});
