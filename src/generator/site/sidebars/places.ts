import type { Node } from './resolve.ts';

export interface Sidebar {
  name: string;
  nodes: Node[];
  /** Every entry, in reading order. */
  all: Node[];
  /** Where each page is, by route. */
  places: Map<string, Place>;
}

/** Where a page is in its sidebar. A page that only displays the sidebar has an empty trail. */
export interface Place {
  sidebar: Sidebar;
  /** From the top category down to the page's own entry. */
  trail: Node[];
  /** The position of each of those among its siblings. */
  indexes: number[];
  /** The page's position in reading order. */
  order?: number;
  previous?: Node;
  next?: Node;
}

export function placePages(name: string, nodes: Node[]): Sidebar {
  const sidebar: Sidebar = { name, nodes, all: [], places: new Map() };
  let last: Place | undefined;
  const visit = (siblings: Node[], above: Node[], positions: number[]): void => {
    siblings.forEach((node, index) => {
      const [trail, indexes] = [
        [...above, node],
        [...positions, index],
      ];
      sidebar.all.push(node);
      if (node.route && !node.ref && !sidebar.places.has(node.route)) {
        const place = { sidebar, trail, indexes, order: sidebar.places.size, previous: last?.trail.at(-1) };
        if (last) last.next = node;
        sidebar.places.set(node.route, place);
        last = place;
      }
      if (node.items) visit(node.items, trail, indexes);
    });
  };
  visit(nodes, [], []);
  return sidebar;
}

/** A page's place in the first sidebar that lists it. */
export function findPlace(sidebars: Sidebar[], route: string): Place | undefined {
  return sidebars.find((sidebar) => sidebar.places.has(route))?.places.get(route);
}

export function firstRoute(nodes: Node[]): string | undefined {
  for (const node of nodes) {
    const route = node.route ?? firstRoute(node.items ?? []);
    if (route) return route;
  }
  return undefined;
}
