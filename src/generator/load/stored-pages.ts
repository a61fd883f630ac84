import type { Download, Linker } from '../content.ts';
import { type ApiSpec, type AuthoredLink, type ReferencePage, referencePage } from '../openapi/index.ts';
import type { Entries } from '../tasks/cache.ts';
import type { Home, Thread } from '../tasks/pool.ts';
import { textOf } from './jobs.ts';
import { searchTextOf, twinVersion } from './page-digest.ts';
import {
  type DigestOptions,
  digestReference,
  joinOutlines,
  type Outline,
  pagesPerThread,
} from './reference-outline.ts';
import { sendReference, type ViewJob } from './thread-pages.ts';

export interface StoredPage extends Omit<ReferencePage, 'search'> {
  /** As `prepareSearch` left it. */
  search(): string;
  /** The thread that has the page's model. */
  home?: Home;
  /** The view as work for a thread, in a reference that is large enough to be worth sending there. */
  viewJob?(linker: Linker, thread: Thread): ViewJob;
}

/**
 * A reference's pages, each modelled only if its own HTML or anchors are asked for. An edit to any guide needs every
 * page's links, search text and twin again, so those are kept in the cache under the spec's `key`.
 */
export async function storedPages(
  spec: () => ApiSpec,
  key: string,
  { cache, used, ...options }: DigestOptions & { cache: Entries; used: Entries },
): Promise<StoredPage[]> {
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
  const { locale } = options.placing;
  const digests = cache.has(`${key} outline ${locale}`) ? [] : await digestReference(spec(), options);
  const outline: Outline = JSON.parse(stored(`outline ${locale}`)(() => JSON.stringify(joinOutlines(spec(), digests))));
  const isLarge = outline.pages.length >= pagesPerThread;

  return outline.pages.map(({ page, links, downloads, ...head }, at): StoredPage => {
    const digest = digests[at];
    const whole = (): ReferencePage => referencePage(spec(), page);
    const references = links.map((index) => outline.links[index] as AuthoredLink);
    const [search, twin] = [stored(`search ${page}`), stored(`twin ${locale} ${page}`)];
    const viewJob: StoredPage['viewJob'] = (linker, thread) => ({
      ...sendReference(thread, spec(), options),
      page,
      targets: references.map((link) => linker.resolve(link)),
    });
    return {
      ...head,
      title: (head.builtin && options.placing.strings[`api.${head.builtin}`]) || head.title,
      get anchors() {
        return whole().anchors;
      },
      references,
      downloads: downloads.map((file, index) => ({
        ...file,
        content: (linker, strings) =>
          digest?.downloads?.[index] ?? (whole().downloads[index] as Download).content(linker, strings),
      })),
      view: (linker) => whole().view(linker),
      home: digest?.home,
      viewJob: isLarge ? viewJob : undefined,
      search: () => search(() => digest?.search ?? searchTextOf(spec(), page)),
      markdown(linker, strings) {
        const version = twinVersion({ ...head, references }, linker, strings);
        return twin(
          () => (digest?.twin?.version === version ? digest.twin.text : whole().markdown(linker, strings)),
          version,
        );
      },
    };
  });
}
