import { lazy, remember } from '../../shared/memo.ts';
import type { Download } from '../content.ts';
import { fingerprintOf } from '../hash.ts';
import type { Reference } from '../markdown/document.ts';
import { type ApiSpec, listPages, type ReferencePage, referencePage } from '../openapi/index.ts';
import type { Entries } from '../tasks/cache.ts';
import { textOf } from './jobs.ts';

/** What every build must know of a reference. A link is listed once, and pages have its index. */
interface Outline {
  links: Reference[];
  pages: (Pick<ReferencePage, 'route' | 'title' | 'description'> & {
    page: string;
    links: number[];
    downloads: Omit<Download, 'content'>[];
  })[];
}

function outlineOf(spec: ApiSpec): Outline {
  const indexes = new Map<Reference, number>();
  const pages = listPages(spec).map((page) => {
    const { route, title, description, references, downloads } = referencePage(spec, page);
    const links = references.map((link) => remember(indexes, link, () => indexes.size));
    return { page, route, title, description, links, downloads: downloads.map(({ content, ...file }) => file) };
  });
  return { links: [...indexes.keys()], pages };
}

/**
 * A reference's pages, each modelled only if its own HTML or anchors are asked for. An edit to any guide needs every
 * page's links, search text and twin again, so those are kept in the cache under the spec's `key`.
 */
export function storedPages(spec: () => ApiSpec, key: string, cache: Entries, used: Entries): ReferencePage[] {
  /** Keeps a text for the next build, even if this one does not ask for it. It holds while its `version` does. */
  function stored(name: string): (make: () => string, version?: string) => string {
    const id = `${key} ${name}`;
    const entry = cache.get(id);
    if (entry) used.set(id, entry);
    return (make, version = '') => {
      if (entry?.head === version) return textOf(entry.parts[0]);
      const text = make();
      used.set(id, { reads: [], head: version, parts: [Buffer.from(text)] });
      return text;
    };
  }
  const outline: Outline = JSON.parse(stored('outline')(() => JSON.stringify(outlineOf(spec()))));
  return outline.pages.map(({ page, links, downloads, ...head }) => {
    const whole = lazy(() => referencePage(spec(), page));
    const references = links.map((index) => outline.links[index] as Reference);
    const [search, twin] = [stored(`search ${page}`), stored(`twin ${page}`)];
    return {
      ...head,
      get anchors() {
        return whole().anchors;
      },
      references,
      downloads: downloads.map((file, index) => ({
        ...file,
        content: (linker, strings) => (whole().downloads[index] as Download).content(linker, strings),
      })),
      view: (linker) => whole().view(linker),
      search() {
        let made: ReturnType<ReferencePage['search']> | undefined;
        const text = search(() => {
          made = whole().search();
          return JSON.stringify(made);
        });
        return made ?? JSON.parse(text);
      },
      markdown(linker) {
        const urls = [linker.url(`${head.route}/page`), references.map((link) => linker.resolve(link).url)];
        return twin(() => whole().markdown(linker), fingerprintOf(urls));
      },
    };
  });
}
