import { posix } from 'node:path';
import type { CategoryFile, ItemSpec } from '../../load/sidebars.ts';
import type { Guide } from '../guides.ts';
import { splitNumberPrefix } from '../slugs.ts';

interface Folder {
  guides: Guide[];
  folders: Set<string>;
}

interface Placed {
  item: ItemSpec;
  position?: number;
  name: string;
}

function byPosition(a: Placed, b: Placed): number {
  const [first, second] = [a.position ?? Infinity, b.position ?? Infinity];
  return first === second ? (a.name < b.name ? -1 : 1) : first - second;
}

/** As a category's label, this means: use the label of the page that it links to, in each locale's own words. */
export const labelOfLink = '';

/** Gives the sidebar items that stand for a folder, or nothing if it holds no guide. */
export function createGenerator(
  guides: Guide[],
  categories: Map<string, CategoryFile>,
): (dirName: string) => ItemSpec[] | undefined {
  const tree = new Map<string, Folder>([['.', { guides: [], folders: new Set() }]]);
  const folderAt = (path: string): Folder => {
    let folder = tree.get(path);
    if (!folder) {
      folder = { guides: [], folders: new Set() };
      tree.set(path, folder);
      folderAt(posix.dirname(path)).folders.add(path);
    }
    return folder;
  };
  for (const guide of guides) {
    const folder = folderAt(posix.dirname(guide.path));
    if (!guide.omitted) folder.guides.push(guide);
  }

  function itemsOf(path: string, linked?: Guide): ItemSpec[] {
    const folder = folderAt(path);
    const pages = folder.guides
      .filter((guide) => guide !== linked)
      .map(
        (guide): Placed => ({
          item: { type: 'doc', id: guide.id, at: { file: guide.original.file } },
          position: guide.position,
          name: guide.path,
        }),
      );
    return [...pages, ...[...folder.folders].flatMap(categoryOf)].sort(byPosition).map((placed) => placed.item);
  }

  function categoryOf(path: string): Placed[] {
    const { position, ...meta } = categories.get(path) ?? { at: { file: path } };
    const own = folderAt(path).guides;
    const id = meta.link?.type === 'doc' ? meta.link.id : undefined;
    const index = own.filter((guide) => guide.indexRank).sort((a, b) => (a.indexRank ?? 0) - (b.indexRank ?? 0))[0];
    const linked =
      meta.link === undefined ? index : own.find((guide) => guide.id === id || posix.basename(guide.id) === id);
    const items = itemsOf(path, linked);
    if (items.length === 0 && !linked) return [];
    const folderName = splitNumberPrefix(posix.basename(path));
    const label = meta.label ?? (linked ? labelOfLink : folderName.name);
    const link = linked ? ({ type: 'doc', id: linked.id } as const) : meta.link;
    const item: ItemSpec = {
      className: linked?.frontMatter.sidebar_class_name,
      ...meta,
      type: 'category',
      label,
      link,
      items,
    };
    return [{ item, position: position ?? linked?.position ?? folderName.position, name: path }];
  }

  return (dirName) => {
    const path = posix.normalize(dirName.normalize()).replace(/\/$/, '');
    return tree.has(path) ? itemsOf(path) : undefined;
  };
}
