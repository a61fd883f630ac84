import type { Renderer } from '../../theme/model.ts';
import type { Diagnostic } from '../diagnostics.ts';
import { fingerprintOf } from '../hash.ts';
import type { Outline } from '../markdown/document.ts';
import { prepareSearch } from '../search/index.ts';
import { isReactFile } from '../sources/standalone.ts';
import type { Entries, Entry } from '../tasks/cache.ts';
import { componentSite, withThemeFiles } from './component-site.ts';
import { type GuideSource, guideSource } from './guides.ts';
import { guideParts } from './jobs.ts';
import type { PageTheme, ReactPage } from './react-pages.ts';
import type { Sources } from './sources.ts';

type Theme = PageTheme & Pick<Renderer, 'renderComponent'>;

interface Head {
  outline: Outline;
  diagnostics: Diagnostic[];
  /** What the components asked to have translated, with the answers. */
  texts: Record<string, string>;
}

export interface RenderedSources extends Sources {
  /** A guide as one locale shows it, with the site's components rendered. Their faults go to `diagnostics`. */
  inLocale(guide: GuideSource, locale: string, diagnostics: Diagnostic[]): GuideSource;
  /** Absent on a site that has no React page. */
  reactPage?(file: string, locale: string, diagnostics: Diagnostic[]): ReactPage;
}

/** Results are kept in `used`, and taken from `cache` while the guide and the theme's code are unchanged. */
export async function withComponents(
  sources: Sources,
  theme: Theme,
  cache: Entries,
  used: Entries,
): Promise<RenderedSources> {
  const { guides, config } = sources;
  const pages = sources.standalone.pages.some(isReactFile) ? await import('./react-pages.ts') : undefined;
  const reactPage = pages?.renderReactPage.bind(undefined, sources, theme);
  if (![...guides.values()].some((guide) => guide.tree)) return { ...sources, reactPage, inLocale: (guide) => guide };
  const { expandComponents } = await import('../markdown/components/expand.ts');
  const settings = [theme.key, config.baseUrl, config.locales[0], config.trailingSlash];

  function render({ tree, file, outline }: GuideSource, locale: string): Entry {
    const site = componentSite(sources, locale);
    const document = expandComponents(
      tree?.() ?? { type: 'root', children: [] },
      file,
      outline,
      (name, props, children) => withThemeFiles(theme.renderComponent(name, props, children, site), theme.files),
    );
    const parts = guideParts(document, config.search ? prepareSearch : undefined);
    const head = { outline: document.outline, diagnostics: document.diagnostics, texts: site.texts };
    return { reads: [], head, parts: parts.map((part) => Buffer.from(part)) };
  }

  function hasSameTexts({ head }: Entry, locale: string): boolean {
    const texts = Object.entries((head as Head).texts);
    return texts.every(([text, translation]) => componentSite(sources, locale).translate(text) === translation);
  }

  const inLocale: RenderedSources['inLocale'] = (guide, locale, diagnostics) => {
    if (!guide.tree) return guide;
    const hash = fingerprintOf(guide.hash, locale, settings);
    const key = `components ${hash}`;
    const known = used.get(key) ?? cache.get(key);
    const entry = known && hasSameTexts(known, locale) ? known : render(guide, locale);
    used.set(key, entry);
    const head = entry.head as Head;
    diagnostics.push(...head.diagnostics);
    return guideSource({ ...guide, outline: head.outline, hash: fingerprintOf(hash, head.texts) }, entry.parts);
  };
  return { ...sources, reactPage, inLocale };
}
