import { beforeAll, expect, test } from 'vitest';
import { diagnosticsOf, png } from '../support/fixtures.ts';
import { buildSite, makeSite, textOf } from '../support/site.ts';

const news = 'Version {{release}}: <a href="/prices">new prices</a> <b>today';
const files = {
  'content/index.md': '# Home',
  'content/prices.md': '# Prices',
  'content/team/people.md': '---\ndescription: Who we are\n---\n# People',
  'static/img/logo.png': png,
  'static/img/code.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2z"/></svg>',
  'static/js/own.js': 'void 0;',
  'static/css/own.css': 'a{}',
  'locales/ja/ui.json': JSON.stringify({
    labels: { [news]: '<a href="/prices">新しい料金</a>', 'Source code': 'ソースコード', 'Our logo': 'ロゴ' },
  }),
};
const config = {
  title: 'Docs',
  baseUrl: '/base/',
  locales: ['en', 'ja'],
  variables: { release: '2.0' },
  announcementBar: { content: news, backgroundColor: '#20232a', textColor: '#fff' },
  navbar: {
    title: '',
    logo: { src: 'img/logo.png', height: 32 },
    items: [
      { type: 'search', position: 'left' },
      {
        label: 'About',
        items: [
          { type: 'html', value: '<hr>' },
          { label: 'Prices', to: '/prices' },
        ],
      },
      { label: 'Team', to: '/', activeBasePath: 'team' },
      { type: 'html', value: '<img src="/img/logo.png" alt="">', position: 'right' },
      { href: 'https://code.example', icon: 'img/code.svg', 'aria-label': 'Source code', className: 'own' },
    ],
  },
  footer: {
    logo: { src: 'img/logo.png', alt: 'Our logo', href: 'https://www.example' },
    links: [{ label: 'Prices', to: 'prices' }, { html: '<a href="/team/people">People</a>' }],
    html: '&copy; <a href="/prices">Example</a>',
    copyright: '<legal@example.com>',
  },
  metadata: [
    { name: 'description', content: 'All "our" docs' },
    { property: 'og:type', content: 'article' },
  ],
  scripts: ['js/own.js', { src: 'https://stats.example/s.js', defer: true, async: false, 'data-site': 'a"b' }],
  stylesheets: ['/css/own.css'],
  headTags: [
    { tagName: 'script', innerHTML: 'window.release = "{{release}}";' },
    { tagName: 'script', attributes: { type: 'application/ld+json' }, innerHTML: '{"name":"</script>"}' },
  ],
};

let site = null;
beforeAll(async () => {
  site = await buildSite(files, config);
  expect(site.code, site.output).toBe(0);
});

const part = (html, tag) => new RegExp(`<${tag}\\b.*?</${tag}>`, 's').exec(html)[0];

test("the announcement's links get the base path and the locale, and its open tags are closed", () => {
  expect(part(site.page(''), 'aside')).toContain(
    'Version 2.0: <a href="/base/prices">new prices</a> <b>today</b></div>',
  );
  expect(part(site.page('ja'), 'aside')).toContain('<a href="/base/ja/prices">新しい料金</a>');
});

test('a logo with no title is named after the site, and keeps its proportions', () => {
  const logo = /<a class="logo".*?<\/a>/.exec(site.page(''))[0];
  expect(logo).toContain('alt="Docs" width="48" height="32"');
  expect(textOf(logo)).toBe('');
});

test('an icon link has a translated name, which the drawer shows', () => {
  const links = site.page('ja').match(/<a href="https:\/\/code.example".*?<\/a>/g);
  expect(links[0]).toMatch(
    /class="icon-link own".*aria-label="ソースコード"><span class="link-icon" data-icon="\/base\/img\/code.svg">/,
  );
  expect(links.map(textOf)).toEqual(['', 'ソースコード']);
});

test('the search box and HTML stand where they are listed', () => {
  expect(part(site.page(''), 'header')).toMatch(
    /navbar-search.*About.*navbar-gap.*own-html"><img src="\/base\/img\/logo/,
  );
});

test('a dropdown that holds the page is current, and so is a link whose base path does', () => {
  const current = (route) =>
    [...part(site.page(route), 'header').matchAll(/<(?:a|summary) [^>]*aria-current="true"[^>]*>([^<]+)/g)]
      .map(([, label]) => label)
      .filter((label) => label !== 'English');
  expect(current('prices')).toEqual(['About', 'Prices']);
  expect(current('team/people')).toEqual(['Team']);
  expect(current('')).toEqual([]);
});

test('a simple footer has its links, logo and HTML, and the copyright stays text', () => {
  const footer = part(site.page('ja'), 'footer');
  expect([...footer.matchAll(/(?:href|src|alt)="([^"]*)"/g)].map(([, value]) => value)).toEqual([
    '/base/ja/prices',
    '/base/ja/team/people',
    'https://www.example',
    '/base/img/logo.png',
    'ロゴ',
    '/base/ja/prices',
  ]);
  expect(textOf(footer)).toContain('© Example <legal@example.com>');
});

test('head tags are written as given, with code moved to a file', () => {
  const head = part(site.page(''), 'head');
  expect(head).toContain('<link rel="stylesheet" href="/base/css/own.css">');
  expect(head).toContain('<script src="/base/js/own.js"></script>');
  expect(head).toContain('<script src="https://stats.example/s.js" defer="" data-site="a&quot;b"></script>');
  expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(head)[1])).toEqual({ name: '</script>' });
  expect(site.read(/assets\/theme\/head-\w+\.js/.exec(head)[0])).toBe('window.release = "2.0";');
});

test("a page's own meta tag wins over the config's, which wins over the theme's", () => {
  const head = part(site.page('team/people'), 'head');
  const contents = (name) =>
    [...head.matchAll(new RegExp(`="${name}" content="([^"]*)"`, 'g'))].map(([, text]) => text);
  expect(contents('description')).toEqual(['Who we are']);
  expect(contents('og:type')).toEqual(['article']);
  expect(site.read('404.html')).toContain('content="All &quot;our&quot; docs"');
});

test('a site that uses none of this gets no file for it, and no question whose answer has nowhere to go', async () => {
  const plain = await buildSite(
    { 'content/index.md': '# Home' },
    { feedback: { analytics: true }, analytics: { siteId: 1 } },
  );
  expect(plain.files().filter((file) => /optional|announcement|head-|mermaid/.test(file))).toEqual([]);
  expect(plain.page('')).not.toMatch(/feedback|announcement/);
});

test('a broken link in any of these settings is reported against the config', async () => {
  const root = makeSite(
    { 'content/index.md': '# Home' },
    {
      announcementBar: { content: '<a href="/a">A</a>' },
      navbar: {
        items: [
          { to: '/', icon: 'b.svg', label: 'B' },
          { type: 'html', value: '<img src="/c.png">' },
        ],
      },
      footer: { html: '<a href="/d">D</a>', links: [{ items: [{ html: '<a href="/e">E</a>' }] }] },
      scripts: ['/f.js'],
      stylesheets: ['/g.css'],
      headTags: [{ tagName: 'link', attributes: { rel: 'manifest', href: '/h.json' } }],
    },
  );
  const found = (await diagnosticsOf(root)).map(({ severity, file, message }) => [
    severity,
    file,
    /"\/(\w)/.exec(message)[1],
  ]);
  expect(found.sort()).toEqual([...'abcdefgh'].map((name) => ['error', 'site.config.ts', name]));
});

test('a wrong setting is named', async () => {
  const root = makeSite(
    {},
    {
      announcementBar: { content: 'A', textColor: 'red}body{display:none' },
      navbar: {
        items: [
          { href: 'https://a.example', className: 'x' },
          { to: '/', label: 'B', activeBaseRegex: '(' },
        ],
      },
      footer: { links: [{ label: 'C' }] },
      scripts: [{ src: '/a.js', 'x onload': 'y' }],
      feedback: {},
    },
  );
  expect((await diagnosticsOf(root)).map(({ message }) => message).sort()).toEqual([
    '"announcementBar.textColor" is "red}body{display:none", but must be a CSS colour such as "#20232a".',
    '"feedback" needs "analytics", "url" or "event".',
    '"footer.links[0]" needs either "to" (a route) or "href" (a URL).',
    '"navbar.items[0]" needs a "label", or an "aria-label" if it shows only an icon.',
    '"navbar.items[1].activeBaseRegex" is "(", but must be a regular expression.',
    '"scripts[0]" must have plain attribute names, such as "data-domain".',
  ]);
});
