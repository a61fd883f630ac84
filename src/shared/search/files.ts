import { type Kind, kinds, type Manifest, type Shard, type StoredPage } from './format.ts';
import { readSynonyms, type Synonyms } from './synonyms.ts';

/** Gives the parsed JSON of a file in the index's folder. */
export type Load = (name: string) => Promise<unknown>;

export interface Section {
  url: string;
  kind: Kind;
  title: string;
  /** The categories and the page that it is in. */
  trail: string[];
  context: string;
  text: string;
}

export interface IndexFiles {
  /** For each section, the number of its page's first section. */
  tops: Int32Array;
  synonyms: Synonyms;
  /** The terms that start with `prefix`, with their postings. */
  termsFrom(prefix: string): Promise<[string, string][]>;
  entry(term: string): Promise<string | undefined>;
  section(number: number): Promise<Section | undefined>;
}

/** A letter or two would otherwise fetch a good part of a large index. Only the paths are read in full. */
const mostShardsForPrefix = 2;

function lastUpTo<Start>(parts: [Start, string][], wanted: Start): number {
  return Math.max(
    0,
    parts.findLastIndex(([start]) => start <= wanted),
  );
}

function sectionsOf(pages: StoredPage[]): Section[] {
  return pages.flatMap(([url, pageTitle, trail, sections]) =>
    sections.map(([anchor, title, text, kind, context]) => ({
      url: anchor ? `${url}#${encodeURI(anchor).replaceAll('#', '%23')}` : url,
      kind: kinds[kind] ?? 'guide',
      title: title || pageTitle,
      trail: title && title !== pageTitle ? [...trail, pageTitle] : trail,
      context,
      text,
    })),
  );
}

/** Reads the files that one manifest names, each once. */
export function openFiles(manifest: Manifest, load: Load): IndexFiles {
  const loaded = new Map<string, Promise<unknown>>();
  function file<Content>(part: [unknown, string] | undefined, otherwise: Content): Promise<Content> {
    if (!part) return Promise.resolve(otherwise);
    if (!loaded.has(part[1])) loaded.set(part[1], load(part[1]));
    return loaded.get(part[1]) as Promise<Content>;
  }

  const tops = new Int32Array(manifest.pages.reduce((sum, count) => sum + count, 0));
  let top = 0;
  for (const count of manifest.pages) {
    tops.fill(top, top, top + count);
    top += count;
  }

  return {
    tops,
    synonyms: readSynonyms(manifest.subjects),
    async termsFrom(prefix) {
      const from = lastUpTo(manifest.shards, prefix);
      const most = prefix === '/' ? Number.POSITIVE_INFINITY : mostShardsForPrefix;
      const to = Math.min(lastUpTo(manifest.shards, `${prefix}\uffff`) + 1, from + most);
      const shards = await Promise.all(manifest.shards.slice(from, to).map((part) => file<Shard>(part, {})));
      return shards.flatMap((shard) => Object.entries(shard).filter(([term]) => term.startsWith(prefix)));
    },
    async entry(term) {
      const shard = await file<Shard>(manifest.shards[lastUpTo(manifest.shards, term)], {});
      return Object.hasOwn(shard, term) ? shard[term] : undefined;
    },
    async section(number) {
      const part = manifest.texts[lastUpTo(manifest.texts, number)];
      return sectionsOf(await file<StoredPage[]>(part, []))[number - (part?.[0] ?? 0)];
    },
  };
}
