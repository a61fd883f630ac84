import type { Target } from '../../theme/model.ts';
import type { Download, Linker } from '../content.ts';
import { fingerprintOf } from '../hash.ts';
import { absoluteLinker, routeLinker } from '../linker.ts';
import type { Reference } from '../markdown/document.ts';
import { type ApiSpec, type ReferencePage, referencePage } from '../openapi/index.ts';
import { cached } from '../openapi/spec.ts';
import { stringsKey } from '../openapi/twin/context.ts';
import { prepareSearch } from '../search/prepare.ts';
import type { Urls } from '../urls.ts';

/** What every build must know of a reference's page. */
export interface PageOutline extends Pick<ReferencePage, 'route' | 'title' | 'builtin' | 'description' | 'references'> {
  page: string;
  downloads: Omit<Download, 'content'>[];
}

/** All that a page gives before its links are resolved. */
export interface Digest {
  outline: PageOutline;
  search?: string;
  /** It is of use only if the links turn out to give the same `version`. */
  twin?: { text: string; version: string };
  downloads?: string[];
}

export function outlineOf(page: string, whole: ReferencePage): Digest {
  const { route, title, builtin, description, references, downloads } = whole;
  const files = downloads.map(({ content, ...file }) => file);
  return { outline: { page, route, title, builtin, description, references, downloads: files } };
}

/** Changes whenever a twin of the same page would. */
export function twinVersion(
  { route, references }: Pick<PageOutline, 'route' | 'references'>,
  linker: Linker,
  strings: Record<string, string>,
): string {
  return fingerprintOf(
    stringsKey(strings),
    linker.url(`${route}/page`),
    references.map((link) => linker.resolve(link).url),
  );
}

/** The linker of a page away from the site's table of routes. `targets` are those of its `references`. */
export function pageLinker({ references, downloads }: ReferencePage, urls: Urls, targets: Target[]): Linker {
  const files = new Set(downloads.map(({ path }) => `/${path}`));
  const known = new Map<Pick<Reference, 'url'>, Target | undefined>(references.map((link, at) => [link, targets[at]]));
  // A reference asks nothing of other pages.
  const linker: Linker = {
    url: routeLinker(urls, files),
    resolve: (link) => known.get(link) as Target,
    from: () => linker,
    embeddingGuides: () => [],
  };
  return linker;
}

/** Locales that show the same spec share this. */
export const searchTextOf = cached((spec, page: string) => prepareSearch(referencePage(spec, page).search()));

export function digestPage(
  spec: ApiSpec,
  page: string,
  urls: Urls,
  strings: Record<string, string>,
  search: boolean,
): Digest {
  const whole = referencePage(spec, page);
  const { outline } = outlineOf(page, whole);
  // Most links of a spec lead to other sites, and stay as they are typed.
  const typed = whole.references.map(({ url }): Target => ({ kind: 'external', url }));
  const linker = absoluteLinker(pageLinker(whole, urls, typed), urls);
  return {
    outline,
    search: search ? searchTextOf(spec, page) : undefined,
    twin: { text: whole.markdown(linker, strings), version: twinVersion(outline, linker, strings) },
    downloads: whole.downloads.map((file) => file.content(linker, {})),
  };
}
