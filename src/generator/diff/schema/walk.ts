// Follows two schemas down together, breadth first, so that a change is named by the shortest way to it.
import type { Subject } from '../../../shared/changes.ts';
import type { Report } from '../finding.ts';
import { type Link, type Node, type Note, noteOf, spotsOf } from './graph.ts';
import type { Step } from './pair.ts';

function below(outer: Subject, { name, owner }: Step): Subject {
  const subject: Subject = owner === undefined ? outer : { part: 'schema', name: owner };
  if (name === undefined) return subject;
  const field = subject.field && !/^\[\d*\]$/.test(name) ? `${subject.field}.${name}` : (subject.field ?? '') + name;
  return { part: subject.part, name: subject.name, field };
}

/** A refused value is only looked for where no breaking change below would explain it. `nodes` are in a walk's order. */
function refusalsIn(nodes: Node[]): [Note, Node][] {
  const candidates = nodes.filter(({ pair }) => pair.refusal).reverse();
  if (candidates.length === 0) return [];
  const broken = new Set<Node>();
  const markBroken = (waiting: Node[]): void => {
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (!broken.has(node)) for (const parent of node.parents) if (parent.walk === node.walk) waiting.push(parent);
      broken.add(node);
    }
  };
  markBroken(nodes.filter(({ pair }) => pair.findings.some(({ level }) => level === 'breaking')));
  return candidates.flatMap((node): [Note, Node][] => {
    const refusal = broken.has(node) ? undefined : node.pair.refusal?.();
    if (refusal) markBroken([node]);
    return refusal ? [[noteOf(refusal, node.datasets), node]] : [];
  });
}

/** Reports all that `root` leads to. It runs for every operation, so it only reads what the graph has worked out. */
export function walkPairs(root: Link, top: Subject, report: Report): void {
  const nodes: Node[] = [];

  function tell({ finding, step, datasets }: Note, node: Node | undefined): void {
    const steps = [step];
    for (let link = node?.via; link && steps.at(-1)?.owner === undefined; link = link.from?.via) steps.push(link.edge);
    report(finding, steps.reduceRight(below, top), datasets);
  }

  /** A pair's finding with no place of its own has that of the field that led to it. */
  function tellOwn(note: Note, node: Node): void {
    const { finding } = note;
    tell(finding.at?.[0] ? note : { ...note, finding: { ...finding, at: spotsOf((node.via as Link).edge).at } }, node);
  }

  function follow(link: Link): void {
    for (const note of link.notes) tell(note, link.from);
    const { to } = link;
    if (!to || to.walk === root) return;
    to.walk = root;
    to.via = link;
    nodes.push(to);
  }

  follow(root);
  // The list grows as it is read.
  for (const node of nodes) {
    for (const note of node.notes) tellOwn(note, node);
    for (const link of node.links()) follow(link);
  }
  for (const [note, node] of refusalsIn(nodes)) tellOwn(note, node);
}
