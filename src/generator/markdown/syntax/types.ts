import type { Element, ElementContent } from 'hast';
import type { Location } from '../../diagnostics.ts';
import type { JsxElement } from '../nodes.ts';
import type { Props } from '../props.ts';
import type { ParseContext } from '../source.ts';
import type { ProseWriter } from '../views/prose-writer.ts';
import type { TwinWriter } from '../views/twin.ts';

/** One use of a directive or a component, whether its author or a plugin made it. */
export interface Use {
  name: string;
  props: Props;
  /** A component's attributes as they were typed. */
  attributes: JsxElement['attributes'];
  at: Location;
  /** Whether it stands in a line of text. */
  inline: boolean;
  /** The text in a directive's square brackets. */
  label?: ElementContent[];
  /** Converts what it holds. Whatever is not converted is in no output. */
  children(): ElementContent[];
  context: ParseContext;
}

export type Handler = (use: Use) => ElementContent[];

/** How a block appears in each view of a page. Without a method, that view shows what the element holds. */
export interface BlockView<Block> {
  /** Adds it to the page. */
  prose?(block: Block, node: Element, writer: ProseWriter): void;
  /** Gives it as plain Markdown, for the twin. */
  markdown?(block: Block, node: Element, writer: TwinWriter): string;
  /** Words that the theme shows beside what the element holds, for search. */
  label?(block: Block, node: Element): string | undefined;
}
