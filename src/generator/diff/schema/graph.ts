// The pairs of schemas that differ, and how they lead to each other. All operations share it, so each part is made once.
import { lazy, remember } from '../../../shared/memo.ts';
import { type Finding, without } from '../finding.ts';
import type { Pair } from './compare.ts';
import type { Both, Edge, SchemaFinding, Step } from './pair.ts';

/** A finding with all that does not depend on the way to it. `step` leads to its subject from the node that has it. */
export interface Note {
  finding: Finding;
  step: Step;
  datasets: string[];
}

/** A pair of schemas, within some datasets. */
export interface Node {
  pair: Pair;
  datasets: Both<string[]>;
  /** The pair's own findings. */
  notes: Note[];
  /** Those below which something has changed. */
  links(): Link[];
  parents: Node[];
  /** The latest walk that came here, and the link by which it came. */
  walk?: object;
  via?: Link;
}

export interface Link {
  edge: Edge;
  from?: Node;
  to?: Node;
  /** What has changed about the edge itself. */
  notes: Note[];
}

export interface Pairs {
  /** Null where nothing below an edge has changed. */
  targetOf(edge: Edge): Pair | null;
  /** Whether anything differs under a condition. */
  differs(pair: Pair, edge: Edge): boolean;
  idOf(pair: Pair): number;
}

const isSame = (a: string[], b: string[]): boolean => a.length === b.length && without(a, b).length === 0;

export const spotsOf = ({ schemas }: Edge): Pick<Finding, 'at' | 'was'> => ({
  was: [schemas[0].at(-1)],
  at: [schemas[1].at(-1)],
});

export function noteOf(finding: SchemaFinding, datasets: Both<string[]>): Note {
  const own = datasets.flatMap((inherited, side) => finding.datasets?.[side] ?? inherited);
  return { finding, step: finding, datasets: own[0] ? [...own, ...(finding.inner ?? [])] : [] };
}

/** Gives the link into the graph from an operation's own edge. The rest is made as it is first followed. */
export function createGraph({ targetOf, differs, idOf }: Pairs): (root: Edge) => Link {
  const nodes = new Map<string, Node>();

  function nodeOf(pair: Pair, datasets: Both<string[]>): Node {
    const node: Node = {
      pair,
      datasets,
      notes: pair.findings.map((finding) => noteOf(finding, datasets)),
      links: lazy(() => pair.edges.map((edge) => linkOf(edge, node)).filter(({ to, notes }) => to || notes[0])),
      parents: [],
      walk: undefined,
      via: undefined,
    };
    return node;
  }

  function linkOf(edge: Edge, parent?: Node): Link {
    const pair = targetOf(edge);
    const link: Link = { edge, from: parent, to: undefined, notes: [] };
    const note = (finding: Finding, datasets: string[]): unknown =>
      link.notes.push({ finding: { ...finding, ...spotsOf(edge) }, step: edge, datasets });
    const inherited = parent?.datasets ?? [[], []];
    const [from, to] = [edge.datasets?.[0] ?? inherited[0], edge.datasets?.[1] ?? inherited[1]];
    // A field that moves with its parent is not listed again.
    if (edge.datasets && !isSame(from, to) && !(isSame(from, inherited[0]) && isSame(to, inherited[1]))) {
      const loses = to.length > 0 && (from.length === 0 || without(from, to).length > 0);
      note({ kind: 'moved', from, to, level: loses ? 'breaking' : 'safe' }, from[0] ? [...from, ...to] : []);
    }
    if (pair && edge.opaque) {
      if (differs(pair, edge)) note({ kind: 'undecided', keyword: edge.opaque, level: 'caution' }, [...from, ...to]);
    } else if (pair) {
      link.to = remember(nodes, `${idOf(pair)} ${from} ${to}`, () => nodeOf(pair, [from, to]));
      if (parent) link.to.parents.push(parent);
    }
    return link;
  }

  return (root) => linkOf(root);
}
