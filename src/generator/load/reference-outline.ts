import { perObject, perPart, remember } from '../../shared/memo.ts';
import { type ApiSpec, type AuthoredLink, listPages, locateLink, referencePage } from '../openapi/index.ts';
import type { Progress } from '../progress.ts';
import { spareCores } from '../tasks/cores.ts';
import { createPool, type Home, type Pool } from '../tasks/pool.ts';
import { spread, type Work } from '../tasks/spread.ts';
import { createUrls } from '../urls.ts';
import { type Digest, digestPage, outlineOf, type PageOutline } from './page-digest.ts';
import { type digestPages, type outlinePages, type Placing, sendReference } from './thread-pages.ts';

/** What every build must know of a reference. A link is listed once, and pages have its index. */
export interface Outline {
  links: AuthoredLink[];
  pages: (Omit<PageOutline, 'references'> & { links: number[] })[];
}

export interface DigestOptions {
  /** Only a build that will write the pages has one. */
  pool?: Pool;
  placing: Placing;
  /** The spec as its job left it, which is JSON. */
  source: Uint8Array;
  search: boolean;
  progress: Progress;
}

/** `home` is the thread that has the page's model, where several share the work. */
export type PlacedDigest = Digest & { home?: Home };

/** A thread must read the whole spec first, and then works out again much that pages share. */
export const pagesPerThread = 400;

/** Where each page was modelled, for the next locale that shows the same spec. */
const homesOf = perPart((_pool: Pool, _spec: ApiSpec) => new Map<string, Home | undefined>());

/** An outline knows no URL, so the locales that show the same spec share them. */
const outlinesOf = perObject((_spec: ApiSpec): { made?: Promise<PlacedDigest[]> } => ({}));

/** A smaller reference is done too soon to be worth a line. */
const pagesWorthCounting = 50;

const counter = ({ length }: string[], progress: Progress): Work<string, unknown>['onProgress'] =>
  length >= pagesWorthCounting ? (done, total) => progress('Modelling', done, total) : undefined;

/** For `check` and `dev`, which need no more of most pages. Their threads end here, and leave a core for validating. */
async function outlineReference(spec: ApiSpec, options: DigestOptions): Promise<PlacedDigest[]> {
  const [pages, pool] = [listPages(spec), createPool()];
  try {
    return await spread<string, PlacedDigest>(pages, {
      threads: pool.threads(Math.min(pages.length / pagesPerThread, Math.max(0, spareCores() - 1))),
      batchSize: 16,
      here: (batch) => batch.map((page) => outlineOf(page, referencePage(spec, page))),
      async there(batch, home) {
        const input = { ...sendReference(home, spec, options), pages: batch };
        return (await home.call<typeof outlinePages>('outlinePages', input)).map((digest) => ({ ...digest, home }));
      },
      onProgress: counter(pages, options.progress),
    });
  } finally {
    pool.close();
  }
}

/** Models each page. With a build's threads, it also makes all else that needs no other page, since the model stays there. */
export async function digestReference(spec: ApiSpec, options: DigestOptions): Promise<PlacedDigest[]> {
  const { pool, placing, search, progress } = options;
  if (!pool) {
    const outlines = outlinesOf(spec);
    outlines.made ??= outlineReference(spec, options);
    return outlines.made;
  }
  const pages = listPages(spec);
  const threads = pool.threads(pages.length / pagesPerThread);
  const urls = createUrls(placing.settings, placing.locale);
  const here = (page: string): PlacedDigest =>
    threads.length > 0
      ? { ...digestPage(spec, page, urls, placing.strings, search), home: 'main' }
      : outlineOf(page, referencePage(spec, page));
  const homes = homesOf(pool, spec);
  const digests = await spread<string, PlacedDigest>(pages, {
    threads,
    homeOf: (page) => homes.get(page),
    batchSize: 16,
    here: (batch) => batch.map(here),
    async there(batch, home) {
      const input = { ...sendReference(home, spec, options), pages: batch, search };
      return (await home.call<typeof digestPages>('digestPages', input)).map((digest) => ({ ...digest, home }));
    },
    onProgress: counter(pages, progress),
  });
  for (const { outline, home } of digests) homes.set(outline.page, home);
  return digests;
}

export function joinOutlines(spec: ApiSpec, digests: PlacedDigest[]): Outline {
  const links: AuthoredLink[] = [];
  const indexes = new Map<string, number>();
  const pages = digests.map(({ outline: { references, ...rest }, home }) => ({
    ...rest,
    links: (references as AuthoredLink[]).map((link) => {
      const identity = JSON.stringify([link.kind, link.url, link.inSpec ?? link.file]);
      return remember(indexes, identity, () => links.push(home && home !== 'main' ? locateLink(spec, link) : link) - 1);
    }),
  }));
  return { links, pages };
}
