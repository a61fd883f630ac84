import type { Element, ElementContent, RootContent } from 'hast';
import type { Heading, ProseNode } from '../../../theme/model/prose.ts';
import { limits } from '../../limits.ts';
import { plainPipeline } from '../pipeline.ts';
import { tooDeep } from '../refusal.ts';
import { voidElements } from '../scan/elements.ts';
import type { Holes } from './holes.ts';

/** What happens at a cut in the HTML: nodes are added, output moves into a nested list, or it moves back out. */
type Step = { add: ProseNode[] } | { enter: ProseNode[] } | 'leave';

/** No text holds a NUL: Markdown replaces it. */
const cut: ElementContent = { type: 'raw', value: '\0' };

/**
 * Writes prose, which is HTML with holes. Serialising is far quicker in one call than in many, so the writer copies the
 * tree with a mark at each hole, and `finish` serialises the copy and cuts it at the marks.
 */
export class ProseWriter {
  readonly holes: Holes;
  readonly anchors: string[] = [];
  readonly headings: { level: number; id: string; children: ProseNode[] }[] = [];
  /** What can be done only when all headings are known. */
  readonly whenDone: ((headings: Heading[]) => void)[] = [];
  title?: { text: string; nodes: ProseNode[] };
  hasH1 = false;
  hasLanding?: true;
  /** The text of the H1 in a hero, which stays where it is. */
  heroTitle?: string;
  /** The list for the children of the island that is being written. */
  islandChildren?: ProseNode[];

  private readonly writeElement: (node: Element, writer: ProseWriter) => void;
  private readonly steps: Step[] = [];
  private out: ElementContent[] = [];
  private depth = 0;

  constructor(holes: Holes, writeElement: (node: Element, writer: ProseWriter) => void) {
    this.holes = holes;
    this.writeElement = writeElement;
  }

  write(nodes: RootContent[]): void {
    if (++this.depth > 3 * limits.markdownDepth) throw tooDeep(this.holes.at);
    for (const node of nodes) {
      if (node.type === 'element') this.writeElement(node, this);
      else if (node.type === 'text' || node.type === 'raw') {
        const { type, value } = node;
        // Text with nothing to escape is passed as it is, which is quicker.
        this.out.push(
          /[&<\0]/.test(value) ? { type, value: value.replaceAll('\0', '\ufffd') } : { type: 'raw', value },
        );
      }
    }
    this.depth--;
  }

  add(node: ProseNode): void {
    this.step({ add: [node] });
  }

  /** Gives a list for a block's children. It is filled only by `finish`. */
  nest(content: RootContent[] | (() => void), list: ProseNode[] = []): ProseNode[] {
    this.step({ enter: list });
    if (Array.isArray(content)) this.write(content);
    else content();
    this.step('leave');
    return list;
  }

  /** Writes an element as plain HTML, around its own children or else around what `content` writes. */
  keep({ tagName, properties, children, content: template }: Element, content?: () => void): void {
    const { out } = this;
    this.out = [];
    if (content) content();
    else this.write(children);
    out.push({ type: 'element', tagName, properties, children: this.out, content: template });
    this.out = out;
  }

  /** Writes an element as plain HTML around a list that `nest` gave before. */
  wrap(node: Element, list: ProseNode[]): void {
    this.keep(node, () => this.step({ add: list }));
  }

  /** Writes an element with further attributes, whose values are known only when the page is rendered. */
  keepWith(node: Element, values: [string, ProseNode[]][]): void {
    this.add(`<${node.tagName}${attributesOf(node.properties)}`);
    for (const [name, parts] of values) for (const part of [` ${name}="`, ...parts, '"']) this.add(part);
    this.add('>');
    this.write(node.children);
    if (!voidElements.has(node.tagName)) this.add(`</${node.tagName}>`);
  }

  finish(): ProseNode[] {
    const top: ProseNode[] = [];
    const stack = [top];
    const pieces = plainPipeline().stringify({ type: 'root', children: this.out }).split('\0');
    for (const [index, html] of pieces.entries()) {
      const list = stack.at(-1) ?? top;
      const step = this.steps[index];
      if (html) list.push(html);
      if (step === 'leave') stack.pop();
      else if (step && 'add' in step) list.push(...step.add);
      else if (step) stack.push(step.enter);
    }
    return top;
  }

  private step(step: Step): void {
    this.steps.push(step);
    this.out.push(cut);
  }
}

/** As escaped HTML, each with a space before it. */
export function attributesOf(properties: Element['properties']): string {
  if (Object.values(properties).every((value) => value === undefined)) return '';
  const tag: Element = { type: 'element', tagName: 'br', properties, children: [] };
  return plainPipeline()
    .stringify({ type: 'root', children: [tag] })
    .slice('<br'.length, -1);
}
