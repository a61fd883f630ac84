import type { Element, ElementContent, Parents, Root } from 'hast';
import { type Diagnostic, error, type Location } from '../../diagnostics.ts';
import type { Document } from '../document.ts';
import { blockOf } from '../nodes.ts';
import type { Props } from '../props.ts';
import { Refusal } from '../refusal.ts';
import type { ComponentBlock } from '../syntax/component.ts';
import { documentOf } from '../views/document.ts';
import { nameHeadings } from './headings.ts';
import { childrenMark, readRendered } from './rendered.ts';

/** Gives the HTML of a site's component, with the text `children` wherever it places them. It may throw. */
export type RenderComponent = (name: string, props: Props, children: string | undefined) => string;

/** Puts what each of the site's components renders in its place, and makes every view again from the result. */
export function expandComponents(
  tree: Root,
  file: string,
  outline: Parameters<typeof documentOf>[2],
  render: RenderComponent,
): Document {
  const diagnostics: Diagnostic[] = [];
  /** The headings that lost some of the text that their ids were made from. */
  const shortened = new Set<Element>();
  const fail = (at: Location, name: string, fault: unknown): ElementContent[] => {
    const message = `The component <${name}> failed: ${fault instanceof Error ? fault.message : fault}`;
    const remedy = 'Correct its props, or its code. It runs at build time, where there is no "window" or "document".';
    diagnostics.push(error('render-failed', at, message, remedy));
    return [];
  };

  function expand(node: Element, { name, props, at }: ComponentBlock, heading?: Element): ElementContent[] {
    try {
      const html = render(name, props, node.children.length > 0 ? childrenMark : undefined);
      // What a component does not place is dropped unrendered.
      if (html.includes(childrenMark)) expandInside(node, heading);
      else if (heading && node.children.length > 0) shortened.add(heading);
      return readRendered(html, node.children, at);
    } catch (fault) {
      return fail(at, name, fault);
    }
  }

  function expandInside(parent: Parents, heading?: Element): void {
    parent.children = (parent.children as ElementContent[]).flatMap((node) => {
      if (node.type !== 'element') return [node];
      const block = blockOf(node);
      if (block?.type === 'component') return expand(node, block, heading);
      expandInside(node, block?.type === 'heading' ? node : heading);
      return [node];
    });
  }

  try {
    expandInside(tree);
    nameHeadings(tree, shortened);
    return { ...documentOf(tree, file, outline), diagnostics };
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    return { ...documentOf({ type: 'root', children: [] }, file, outline), diagnostics: [fault.diagnostic] };
  }
}
