import type { Element, ElementContent, Nodes as HtmlNodes } from 'hast';
import type { RootContent } from 'mdast';
import type { MdxJsxAttributeNode, MdxJsxFlowElement, MdxJsxTextElement } from 'satteri';
import type { Json } from '../../theme/model/prose.ts';
import type { Location } from '../diagnostics.ts';
import type { ParseContext } from './source.ts';
import type { Block } from './syntax/index.ts';

export type JsxElement = MdxJsxFlowElement | MdxJsxTextElement;
export type JsxAttribute = MdxJsxAttributeNode;

interface Origin {
  /** Where the author typed the node. It may be in a partial. */
  at?: Location;
  /** The Markdown of a block that is shown just as it was typed. */
  typed?: string;
}

// Both trees are made of standard nodes. What Gatefold adds to one is in its `data`.
declare module 'mdast' {
  interface Data extends Origin {
    /** The module that a component is imported from. */
    from?: string;
    /** A heading's id. */
    id?: string;
    /** The id that the author chose for a heading. */
    explicitId?: string;
    /** The text that a heading's id is made from otherwise. */
    slugText?: string;
    /** Whether a heading is the H1 at the top, which is the page's title. */
    top?: boolean;
    /** Whether a list's items hold paragraphs. */
    loose?: boolean;
    directiveLabel?: boolean | null;
  }
  interface RootData {
    content?: Root;
  }
}

declare module 'hast' {
  interface ElementData extends Origin {
    block?: Block;
  }
}

declare module 'unist' {
  interface Data {
    /** The value of an expression in an attribute. */
    evaluated?: { value: Json | undefined; at: Location };
  }
}

declare module 'vfile' {
  interface DataMap {
    gatefold: ParseContext;
  }
}

/** With no name, it is a fragment: inline nodes that stand among blocks, with no paragraph around them. */
export function jsxElement(
  name: string | null,
  attributes: JsxElement['attributes'],
  children: RootContent[],
  inline: boolean,
): JsxElement {
  return { type: inline ? 'mdxJsxTextElement' : 'mdxJsxFlowElement', name, attributes, children } as JsxElement;
}

export function element(tagName: string, properties: Element['properties'], children: ElementContent[]): Element {
  return { type: 'element', tagName, properties, children };
}

/** To the HTML parser, an aside ends whatever was left open inside it, and a span may stand in a paragraph. */
export function blockElement(block: Block, children: ElementContent[] = [], inline = children.length === 0): Element {
  return { ...element(inline ? 'span' : 'aside', {}, children), data: { block } };
}

export function blockOf(node: HtmlNodes | undefined): Block | undefined {
  return node?.type === 'element' ? node.data?.block : undefined;
}

export function forEachElement(nodes: HtmlNodes[], visit: (node: Element) => void): void {
  for (const node of nodes) {
    if (node.type !== 'element') continue;
    visit(node);
    forEachElement(node.children, visit);
  }
}
