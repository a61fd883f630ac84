import { cpSync, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { diagnosticsOf } from '../support/fixtures.ts';
import { localUrls, mainOf } from '../support/html.ts';
import { buildFolder, listFiles, scratch, textOf, writeFiles } from '../support/site.ts';
import { corpus, sites } from './find.ts';

const sourceSyntax = [
  /:::/,
  /```|~~~/,
  /\bimport .{1,80} from ["']/,
  /<\/?(Tabs|TabItem|TOCInline|DocCardList|details|summary|div|img|br|a|p)\b/,
  /\{#[\w-]+\}|\{\/\*|<!--/,
  /\*\*\S[^*]*\*\*/,
  /\]\([^)\s]+\)|\]\[[^\]]+\]|\[\^\w+\]/,
  /\| ?:?-{3,}/,
  /(^| )#{2,6} \w/,
  /\b(sidebar_label|sidebar_position):/,
];

const idsOf = (html) => Array.from(html.matchAll(/ (?:id|name)="([^"]*)"/g), (match) => textOf(match[1]));

describe.each(sites)('the docs site %s', (folder) => {
  const root = scratch();
  let site: Awaited<ReturnType<typeof buildFolder>>;
  let pages: string[];
  let diagnostics: { code: string; file: string; line: number; message: string }[];

  beforeAll(async () => {
    cpSync(join(corpus, folder), root, { recursive: true });
    if (!existsSync(join(root, 'site.config.ts'))) {
      writeFiles(root, { 'site.config.ts': "export default { routeBasePath: 'docs', onBrokenLinks: 'warn' };" });
    }
    site = await buildFolder(root);
    expect(site.code, site.output).toBe(0);
    pages = site.files().filter((file) => file.endsWith('.html'));
    diagnostics = await diagnosticsOf(root);
  });

  /** The file that a static host would answer a URL's path with. */
  const served = (path) =>
    [path, `${path}/index.html`, path.replace(/\.html$/, '/index.html')]
      .map((candidate) => join(site.out, decodeURIComponent(candidate)))
      .find((file) => existsSync(file) && statSync(file).isFile());

  test('has a page for each guide', () => {
    const guides = listFiles(join(root, 'content')).filter((file) => /\.mdx?$/.test(file) && !/(^|\/)_/.test(file));
    const published = guides.filter((file) => !/^draft: true/m.test(readFileSync(join(root, 'content', file), 'utf8')));
    expect(pages.filter((file) => file !== '404.html').length).toBeGreaterThanOrEqual(published.length);
  });

  test('shows no source syntax', () => {
    const shown = pages.flatMap((file) => {
      const text = textOf(mainOf(site.read(file)).replace(/<(pre|code)\b.*?<\/\1>/gs, '…'));
      const found = sourceSyntax.flatMap((pattern) => pattern.exec(text)?.index ?? []);
      return found.map((index) => `${file}: ${text.slice(Math.max(0, index - 30), index + 60)}`);
    });
    expect(shown).toEqual([]);
  });

  test('reports only links that are truly broken', () => {
    const reports = diagnostics.filter(({ code }) => code.startsWith('broken-'));
    const untrue = reports.filter(({ code, file, line, message }) => {
      const [, url, route] = /"(.*?)" leads to(?:.* on (\S+)\.$)?/.exec(message) ?? /"(.*?)"/.exec(message);
      const [path, fragment] = url.replace(/\?[^#]*/, '').split('#');
      const source = readFileSync(join(root, file), 'utf8');
      if (!source.includes(url) || line > source.split('\n').length) return true;
      if (code === 'broken-anchor')
        return idsOf(readFileSync(served(route), 'utf8')).includes(decodeURIComponent(fragment));
      if (/\.mdx?$/.test(path)) return [dirname(file), 'content'].some((from) => existsSync(join(root, from, path)));
      return served(posix.resolve('/docs', posix.relative('content', dirname(file)), path)) !== undefined;
    });
    expect(untrue).toEqual([]);
  });

  test('publishes no dead link, and no dead fragment without a report', () => {
    const dead = pages.flatMap((file) =>
      localUrls(site.read(file)).flatMap((url) => {
        const { pathname, hash, host } = new URL(url, `https://site.example/${file}`);
        if (host !== 'site.example') return [];
        const target = served(pathname);
        if (!target) return [`${file}: ${url}`];
        const lands = !hash || idsOf(readFileSync(target, 'utf8')).includes(decodeURIComponent(hash.slice(1)));
        return lands || diagnostics.some(({ message }) => message.includes(`${hash}"`)) ? [] : [`${file}: ${url}`];
      }),
    );
    expect(dead).toEqual([]);
  });
});
