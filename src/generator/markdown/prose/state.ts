import type { ElementContent } from 'hast';
import type { Heading, ProseBlock, ProseNode } from '../../../theme/model/prose.ts';
import type { Location } from '../../diagnostics.ts';
import type { Reference, TextSection } from '../document.ts';
import type { Page } from '../source.ts';
import type { Step } from './holes.ts';

export interface Prose {
  nodes: ProseNode[];
  title: { text: string; nodes: ProseNode[] } | undefined;
  hasH1: boolean;
  summary: string;
  headings: Heading[];
  anchors: string[];
  references: Reference[];
  sections: TextSection[];
}

export interface State {
  page: Page;
  /** The place of whatever has none of its own. */
  at: Location;
  prose: Prose;
  steps: Step[];
  /** Where the nodes that are to be serialised go. */
  out: ElementContent[];
  section: TextSection;
  headings: Extract<ProseBlock, { type: 'heading' }>[];
  /** The blocks that are open, innermost last. */
  blocks: ProseBlock[];
  /** What can be done only when all headings are known. */
  finish: (() => void)[];
  depth: number;
}
