import { lazy } from '../../shared/memo.ts';
import { admit, type PublicFile } from '../gate/output.ts';
import { fingerprintOf } from '../hash.ts';
import type { OutputFile } from '../output-file.ts';
import { buildId } from '../package.ts';
import { type SearchPage, searchFiles } from '../search/index.ts';
import type { indexPages } from '../search/thread-index.ts';
import type { LocalSite } from '../site/assemble.ts';
import type { Pool } from '../tasks/pool.ts';

type Search = LocalSite['searches'][number];

/** A smaller index is made sooner than another thread can warm up for it. */
const pagesWorthSending = 200;

function inputOf({ folder, pages }: Search): { entries: SearchPage[]; synonyms: string[][]; key: string } {
  const entries = pages.map(({ plan, frame, textKey }) => ({
    url: frame.url,
    title: frame.title,
    trail: frame.breadcrumbs.map(({ label }) => label),
    keywords: plan.keywords,
    key: fingerprintOf(buildId, textKey),
    prepared: () => plan.search?.() ?? [],
  }));
  const { search } = pages[0]?.plan.edition.sources.config ?? {};
  const synonyms = typeof search === 'object' ? search.synonyms : [];
  return { entries, synonyms, key: `search ${fingerprintOf(folder, synonyms, entries)}` };
}

/** The index of unchanged pages, such as a snapshot's, is not made again just to learn its files' names. */
function listFiles({ pages }: Search, key: string, made: () => OutputFile[]): PublicFile[] {
  const list = (): Pick<OutputFile, 'path' | 'key'>[] => made().map(({ path, key }) => ({ path, key }));
  const names = pages[0]?.plan.edition.sources.cached(key, list) ?? list();
  return admit(
    names.map((name, index) => ({ ...name, content: () => (made()[index] as OutputFile).content() })),
    [],
  );
}

/** The files of one search index. */
export function searchIndexFiles(search: Search, { entries, synonyms, key } = inputOf(search)): PublicFile[] {
  return listFiles(
    search,
    key,
    lazy(() => searchFiles(entries, search.folder, synonyms)),
  );
}

/** The same, from the least busy thread if the index is large and new. */
export async function buildSearchIndex(search: Search, pool: Pool): Promise<PublicFile[]> {
  const input = inputOf(search);
  const { entries, synonyms, key } = input;
  const [thread, another] = pool.running().sort((a, b) => a.backlog() - b.backlog());
  // An only thread is left to render the pages, unless this one has its own to render.
  const isSpare = another !== undefined || search.pages.some(({ plan }) => plan.home === 'main');
  const isKnown = search.pages[0]?.plan.edition.sources.cached.has(key);
  if (!thread || !isSpare || isKnown || entries.length < pagesWorthSending) return searchIndexFiles(search, input);
  const pages = entries.map((entry) => ({ ...entry, prepared: entry.prepared() }));
  const files = await thread.call<typeof indexPages>('indexPages', { pages, folder: search.folder, synonyms });
  const made = files.map(({ text, ...name }) => ({ ...name, content: () => text }));
  return listFiles(search, key, () => made);
}
