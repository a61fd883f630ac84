import { posix } from 'node:path';
import type { ComponentSite, Renderer } from '../../theme/model.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { fingerprintOf } from '../hash.ts';
import type { Outline } from '../markdown/document.ts';
import type { OutputFile } from '../output-file.ts';
import { prepareSearch } from '../search/index.ts';
import type { Entries, Entry } from '../tasks/cache.ts';
import { createUrls, decode, type Urls } from '../urls.ts';
import { type GuideSource, guideSource } from './guides.ts';
import { guideParts } from './jobs.ts';
import type { Sources } from './sources.ts';

interface Theme extends Pick<Renderer, 'renderComponent'> {
  key: string;
  files: OutputFile[];
}

export interface RenderedSources extends Sources {
  /** A guide as one locale shows it, with the site's components rendered. Their faults go to `diagnostics`. */
  inLocale(guide: GuideSource, locale: string, diagnostics: Diagnostic[]): GuideSource;
}

/** A path from the site's root gets the base URL, and a page's also the locale. Any other URL stays as it is. */
function linkHelper(urls: Urls): ComponentSite['link'] {
  return (to) => {
    const [, path, rest = ''] = /^(\/(?!\/)[^?#]*)(.*)$/s.exec(to) ?? [];
    if (path === undefined) return to;
    const isFile = /^\.[a-z]\w*$/i.test(posix.extname(path));
    return (isFile ? urls.file(decode(path).slice(1)) : urls.page(decode(path))) + rest;
  };
}

/** The bundler gives an image that a component imports as `./name`. It is among the theme's files, so it needs no check. */
function withThemeFiles(html: string, files: Map<string, string>): string {
  return html.replace(/(?<= (?:src|href|poster)=")\.\/([^"/]+)/g, (typed, name) =>
    files.has(name) ? `pathname:///${files.get(name)}` : typed,
  );
}

/** Results are kept in `used`, and taken from `cache` while the guide and the theme's code are unchanged. */
export async function withComponents(
  sources: Sources,
  theme: Theme,
  cache: Entries,
  used: Entries,
): Promise<RenderedSources> {
  const { guides, config } = sources;
  if (![...guides.values()].some((guide) => guide.tree)) return { ...sources, inLocale: (guide) => guide };
  const { expandComponents } = await import('../markdown/components/expand.ts');
  const themeFiles = new Map(theme.files.map(({ path }) => [posix.basename(path), path]));
  const settings = [theme.key, config.baseUrl, config.locales[0], config.trailingSlash];

  function render({ tree, file, outline }: GuideSource, locale: string): Entry {
    const urls = createUrls(config, locale);
    const site = { locale, baseUrl: urls.file(''), link: linkHelper(urls) };
    const document = expandComponents(
      tree?.() ?? { type: 'root', children: [] },
      file,
      outline,
      (name, props, children) => withThemeFiles(theme.renderComponent(name, props, children, site), themeFiles),
    );
    const parts = guideParts(document, config.search ? prepareSearch : undefined);
    const head = { outline: document.outline, diagnostics: document.diagnostics };
    return { reads: [], head, parts: parts.map((part) => Buffer.from(part)) };
  }

  const inLocale: RenderedSources['inLocale'] = (guide, locale, diagnostics) => {
    if (!guide.tree) return guide;
    const hash = fingerprintOf(guide.hash, locale, settings);
    const key = `components ${hash}`;
    const entry = used.get(key) ?? cache.get(key) ?? render(guide, locale);
    used.set(key, entry);
    const head = entry.head as { outline: Outline; diagnostics: Diagnostic[] };
    diagnostics.push(...head.diagnostics);
    return guideSource({ ...guide, outline: head.outline, hash }, entry.parts);
  };
  return { ...sources, inLocale };
}
