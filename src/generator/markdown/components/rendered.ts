import type { Element, ElementContent } from 'hast';
import type { Location } from '../../diagnostics.ts';
import { blockElement, forEachElement } from '../nodes.ts';
import { parseHtml } from '../raw-html.ts';
import { fragment } from '../syntax/fragment.ts';
import { foldSpace, textOf } from '../views/plain-text.ts';

/** What a component is given as its children. No text holds this noncharacter. */
export const childrenMark = '\ufdd3';

/** A component's HTML as a tree, with `children` where it placed them. Its links are reported at `at`. */
export function readRendered(html: string, children: ElementContent[], at: Location): ElementContent[] {
  let uses = 0;
  // Each further use gets a copy, since later steps change the nodes.
  const nextChildren = (): ElementContent[] => (uses++ === 0 ? children : structuredClone(children));

  function parse(text: string): ElementContent[] {
    // Among the rows of a table, the parser would move text out, but it leaves a comment in place.
    const value = text.replace(/<[^<>]*>|\ufdd3/g, (found) => (found === childrenMark ? `<!--${found}-->` : found));
    return (parseHtml([{ type: 'raw', value }]) as ElementContent[]).flatMap(adopt);
  }

  function adopt(node: ElementContent): ElementContent[] {
    if (node.type === 'comment') return node.value === childrenMark ? nextChildren() : [];
    if (node.type !== 'element') return node.type === 'text' ? [{ ...node, value: withText(node.value) }] : [];
    const { tagName, properties } = node;
    // React adds a hint for each image, with a URL that is not yet resolved.
    if (tagName === 'link' && properties.as === 'image') return [];
    if (tagName === 'gf-island') return [island(node)];
    for (const [name, value] of Object.entries(properties)) {
      if (typeof value === 'string') properties[name] = withText(value);
    }
    const block = /^h[2-6]$/.test(tagName) ? ({ type: 'heading', bare: true } as const) : undefined;
    return [{ ...node, data: { at, block }, children: node.children.flatMap(adopt) }];
  }

  /** Where markup cannot stand, as in an attribute, the children are their text. */
  function withText(value: string): string {
    if (!value.includes(childrenMark)) return value;
    return value.replace(/<!--\ufdd3-->|\ufdd3/g, () => foldSpace(children.map(textOf).join('')));
  }

  /** An island's children go to the browser even if it does not show them at first. They are then `hidden` here. */
  function island(node: Element): Element {
    const { dataName, dataProps, dataInner } = node.properties;
    forEachElement(node.children, (inner) => {
      if (inner.tagName === 'gf-children') inner.children = [];
    });
    const shown = node.children.flatMap(adopt);
    let slot: Element | undefined;
    forEachElement(shown, (inner) => {
      if (inner.tagName === 'gf-children') slot ??= inner;
      // The build cannot add an id to an island's own heading.
      if (inner.data && !inner.properties.id) inner.data.block = undefined;
    });
    const given = fragment(dataInner ? parse(String(dataInner)) : [], 'children');
    if (slot) slot.children = [given];
    else shown.push({ ...given, properties: { hidden: true } });
    const textInProps = (_: string, value: unknown): unknown => (typeof value === 'string' ? withText(value) : value);
    const name = String(dataName).replace(/^site\//, '');
    return blockElement({ type: 'island', name, props: JSON.parse(String(dataProps), textInProps) }, shown, true);
  }

  return parse(html);
}
