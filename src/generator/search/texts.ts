import { type Part, partName } from './shards.ts';

const textSize = 24_000;

export interface PageText {
  key: string;
  /** The page's URL, title and trail, as JSON values with commas between. */
  head: string;
  /** Each section as JSON. */
  sections: string[];
}

interface Slice {
  page: PageText;
  from: number;
  to: number;
}

function toPart(start: number, slices: Slice[]): Part<number> {
  const stored = ({ page, from, to }: Slice): string => `[${page.head},[${page.sections.slice(from, to).join()}]]`;
  return {
    start,
    // Named without reading the text, so that a warm build neither joins nor hashes what has not changed.
    name: partName(slices.map(({ page, from, to }) => [page.key, page.head, from, to]).join('\n')),
    content: () => `[${slices.map(stored).join()}]`,
  };
}

/** Packs the sections into files of about one size. Only a large page is split, so an edit seldom moves a border. */
export function packTexts(pages: PageText[]): Part<number>[] {
  const parts: Part<number>[] = [];
  let slices: Slice[] = [];
  let [start, next, size] = [0, 0, 0];
  function close(): void {
    if (slices.length > 0) parts.push(toPart(start, slices));
    [slices, start, size] = [[], next, 0];
  }

  for (const page of pages) {
    if (page.sections.reduce((sum, section) => sum + section.length, size) > textSize) close();
    page.sections.forEach((section, index) => {
      if (size + section.length > textSize) close();
      const open = slices.at(-1);
      if (open?.page === page) open.to++;
      else slices.push({ page, from: index, to: index + 1 });
      size += section.length;
      next++;
    });
  }
  close();
  return parts;
}
