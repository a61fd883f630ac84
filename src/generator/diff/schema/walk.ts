// Follows two schemas down together, breadth first, so that a change is named by the shortest way to it.
import type { Subject } from '../../../shared/changes.ts';
import { type Finding, type Report, without } from '../finding.ts';
import type { Pair } from './compare.ts';
import type { Both, Edge, SchemaFinding, Step } from './pair.ts';

interface Graph {
  /** Null where nothing below an edge has changed. */
  targetOf(edge: Edge): Pair | null;
  /** Whether anything differs under each condition that has been looked into. */
  conditions: Map<Pair, boolean>;
  idOf(pair: Pair): number;
}

interface Visit {
  edge: Edge;
  pair: Pair;
  datasets: Both<string[]>;
  /** Those that lead to it. The first gives it its name. */
  parents: Visit[];
  /** Whether something breaking was found in it or below it. */
  breaks: boolean;
}

function below(outer: Subject, { name, owner }: Step): Subject {
  const subject: Subject = owner === undefined ? outer : { part: 'schema', name: owner };
  if (name === undefined) return subject;
  return {
    ...subject,
    field: subject.field && !/^\[\d*\]$/.test(name) ? `${subject.field}.${name}` : (subject.field ?? '') + name,
  };
}

const isSame = (a: string[], b: string[]): boolean => a.length === b.length && without(a, b).length === 0;

const spotsOf = ({ schemas }: Edge): Pick<Finding, 'at' | 'was'> => ({
  was: [schemas[0].at(-1)],
  at: [schemas[1].at(-1)],
});

const noDatasets: Both<string[]> = [[], []];

export function walkPairs(root: Edge, top: Subject, graph: Graph, report: Report): void {
  const visits = new Map<Pair | string, Visit>();
  let first: Visit | undefined;

  function subjectOf(last: Step, from: Visit | undefined): Subject {
    const steps = [last];
    for (let at = from; at && steps.at(-1)?.owner === undefined; at = at === first ? undefined : at.parents[0])
      steps.push(at.edge);
    return steps.reduceRight(below, top);
  }

  function differs(pair: Pair, { schemas }: Edge): boolean {
    if (!graph.conditions.has(pair)) {
      graph.conditions.set(pair, false);
      walkPairs({ schemas }, top, graph, () => graph.conditions.set(pair, true));
    }
    return graph.conditions.get(pair) === true;
  }

  function enter(edge: Edge, parent?: Visit): void {
    const pair = graph.targetOf(edge);
    if (!pair && !edge.datasets) return;
    const inherited = parent?.datasets ?? noDatasets;
    const datasets: Both<string[]> = edge.datasets
      ? [edge.datasets[0] ?? inherited[0], edge.datasets[1] ?? inherited[1]]
      : inherited;
    const { 0: from, 1: to } = datasets;
    // A field that moves with its parent is not listed again.
    if (edge.datasets && !isSame(from, to) && !(isSame(from, inherited[0]) && isSame(to, inherited[1]))) {
      const loses = to.length > 0 && (from.length === 0 || without(from, to).length > 0);
      const finding: Finding = { kind: 'moved', from, to, level: loses ? 'breaking' : 'safe', ...spotsOf(edge) };
      report(finding, subjectOf(edge, parent), from[0] ? [...from, ...to] : []);
    }
    if (!pair) return;
    if (edge.opaque) {
      const finding: Finding = { kind: 'undecided', keyword: edge.opaque, level: 'caution', ...spotsOf(edge) };
      if (differs(pair, edge)) report(finding, subjectOf(edge, parent), [...from, ...to]);
      return;
    }
    const key = from.length + to.length > 0 ? `${graph.idOf(pair)} ${from} ${to}` : pair;
    let visit = visits.get(key);
    if (!visit) {
      visit = { edge, pair, datasets, parents: [], breaks: false };
      visits.set(key, visit);
    }
    if (parent) visit.parents.push(parent);
    else first = visit;
  }

  function tell(finding: SchemaFinding, visit: Visit): void {
    const own = visit.datasets.flatMap((inherited, side) => finding.datasets?.[side] ?? inherited);
    const at = finding.at?.[0] ? finding.at : spotsOf(visit.edge).at;
    report({ ...finding, at }, subjectOf(finding, visit), own[0] ? [...own, ...(finding.inner ?? [])] : []);
    if (finding.level === 'breaking') breaking.push(visit);
  }

  const breaking: Visit[] = [];
  function markBreaking(): void {
    for (let visit = breaking.pop(); visit; visit = breaking.pop()) {
      if (!visit.breaks) for (const parent of visit.parents) breaking.push(parent);
      visit.breaks = true;
    }
  }

  enter(root);
  // The map grows as it is read.
  for (const visit of visits.values()) {
    for (const finding of visit.pair.findings) tell(finding, visit);
    for (const edge of visit.pair.edges) enter(edge, visit);
  }
  // A refused value is only looked for where no breaking change would explain it.
  for (const visit of [...visits.values()].reverse()) {
    markBreaking();
    const refusal = visit.breaks ? undefined : visit.pair.refusal();
    if (refusal) tell(refusal, visit);
  }
}
