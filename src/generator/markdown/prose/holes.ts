import type { ElementContent, Root } from 'hast';
import type { ProseNode } from '../../../theme/model/prose.ts';
import type { Pipeline } from '../pipeline.ts';

/** What happens at a hole: a node is added, output moves into a list of children, or it moves back out. */
export interface Step {
  add?: ProseNode;
  enter?: ProseNode[];
  leave?: boolean;
}

/** No text holds a NUL: Markdown replaces it. */
const hole: ElementContent = { type: 'raw', value: '\0' };

export function addHole({ steps, out }: { steps: Step[]; out: ElementContent[] }, step: Step): void {
  steps.push(step);
  out.push(hole);
}

/** Serialises the whole tree in one call, and cuts the HTML at its holes. */
export function fillHoles(pipeline: Pipeline, children: ElementContent[], steps: Step[]): ProseNode[] {
  const root: Root = { type: 'root', children };
  const top: ProseNode[] = [];
  const stack = [top];
  pipeline
    .stringify(root)
    .split('\0')
    .forEach((html, index) => {
      const list = stack.at(-1) ?? top;
      const step = steps[index];
      if (html) list.push(html);
      if (step?.add) list.push(step.add);
      if (step?.enter) stack.push(step.enter);
      if (step?.leave) stack.pop();
    });
  return top;
}

/** The HTML of some inline nodes, without links, images or ids. */
export function labelHtml(nodes: ProseNode[]): string {
  const parts = nodes.map((node) =>
    typeof node === 'string' ? node : 'children' in node ? labelHtml(node.children) : '',
  );
  return parts
    .join('')
    .replace(/<sup><a [^>]*data-footnote-ref.*?<\/sup>|<\/?a(?: [^>]*)?>|(?<=<[^<>]*) id="[^"]*"/g, '')
    .trim();
}
