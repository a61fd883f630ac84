import { slug } from 'github-slugger';

/** The ids of one page. */
export interface Ids {
  /** Notes an id that the author gave to something other than a heading. */
  reserve(id: string): void;
  /** Takes `wanted`, or else the first free one of `wanted-1`, `wanted-2` and so on. */
  take(wanted: string): string;
  takeForHeading(text: string): string;
}

export function createIds(used: Iterable<string> = []): Ids {
  const taken = new Set([...used, 'footnote-label']);
  const counts = new Map<string, number>();
  const take = (wanted: string): string => {
    let id = wanted;
    while (taken.has(id)) {
      counts.set(wanted, (counts.get(wanted) ?? 0) + 1);
      id = `${wanted}-${counts.get(wanted)}`;
    }
    taken.add(id);
    return id;
  };
  return { reserve: (id) => taken.add(id), take, takeForHeading: (text) => take(slug(text.normalize()) || 'section') };
}
