export default {
  title: 'Lending library',
  url: 'https://library.example',
  locales: ['en', 'ja'],
  variables: { host: 'api.library.example' },
  navbar: {
    logo: { src: 'img/logo.svg' },
    items: [
      { type: 'docSidebar', sidebarId: 'docs', label: 'Guides' },
      { label: 'Reference', to: '/api/books' },
    ],
  },
  footer: { copyright: 'Served from {{host}}' },
  redirects: [{ from: '/borrowing', to: '/guides/loans' }],
};
