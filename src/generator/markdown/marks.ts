import type { Parent, RootContent } from 'mdast';
import type { Heading, ProseBlock, ProseEmbed, Tab } from '../../theme/model/prose.ts';
import type { Location } from '../diagnostics.ts';
import type { Page } from './source.ts';

export interface LinkMark {
  type: 'link';
  at: Location;
  /** Its index in the page's references, once it is known to be shown. */
  reference?: number;
}

export interface HeadingMark {
  type: 'heading';
  /** Whether it is the H1 at the top. */
  top?: boolean;
}

type Block<Type> = Omit<Extract<ProseBlock, { type: Type }>, 'children' | 'tabs' | 'title'>;

/** What Gatefold knows of a node. The node carries only an index, which survives the HTML parser and plugins. */
export type Mark =
  | LinkMark
  | HeadingMark
  | ProseEmbed
  | Block<'admonition'>
  | Block<'tabs'>
  | Block<'component'>
  | { type: 'title' | 'group' }
  | { type: 'tab'; tab: Omit<Tab, 'children'>; isDefault?: boolean; listed?: boolean }
  | { type: 'code'; language: string; meta: string }
  | { type: 'toc'; select: (headings: Heading[]) => Heading[] };

/** Stands in the tree for an admonition, a tab, an embed or a component. */
export interface Marked extends Parent {
  type: 'marked';
  inline: boolean;
}

declare module 'mdast' {
  interface RootContentMap {
    marked: Marked;
  }
  interface Data {
    mark?: number;
    /** A heading's id. */
    id?: string;
  }
}

export const markProperty = 'dataGatefold';
export const markAttribute = 'data-gatefold';

export function addMark(page: Page, mark: Mark): number {
  return page.marks.push(mark) - 1;
}

export function marked(page: Page, mark: Mark, children: RootContent[] = [], inline = children.length === 0): Marked {
  return { type: 'marked', inline, children, data: { mark: addMark(page, mark) } };
}

/** Inline nodes that stand among blocks, with no paragraph around them. */
export function group(page: Page, children: RootContent[]): Marked {
  return marked(page, { type: 'group' }, children, true);
}

export function markOf(page: Page, node: RootContent): Mark | undefined {
  return page.marks[node.data?.mark ?? -1];
}
