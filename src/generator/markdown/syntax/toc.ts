// <TOCInline toc={toc.slice(1)} maxHeadingLevel={4} /> lists the page's headings. The twin leaves it out.

import type { ProseBlock } from '../../../theme/model/prose.ts';
import { blockElement } from '../nodes.ts';
import type { BuiltIn } from './index.ts';
import type { BlockView } from './types.ts';

export interface TocBlock {
  type: 'toc';
  from: number;
  to?: number;
  minLevel: number;
  maxLevel: number;
}

const tocExpression = /^toc(?:\.slice\(\s*(-?\d+)\s*(?:,\s*(-?\d+)\s*)?\))?$/;

export const tocInline: BuiltIn = {
  understands: tocExpression,
  handler({ props, attributes }) {
    const given = attributes.find((attribute) => 'name' in attribute && attribute.name === 'toc')?.value;
    const [, from = '0', to] = tocExpression.exec(typeof given === 'object' ? (given?.value ?? '') : '') ?? [];
    const [minLevel, maxLevel] = [Number(props.minHeadingLevel ?? 2), Number(props.maxHeadingLevel ?? 3)];
    return [blockElement({ type: 'toc', from: Number(from), to: to ? Number(to) : undefined, minLevel, maxLevel })];
  },
};

export const tocView: BlockView<TocBlock> = {
  prose({ from, to, minLevel, maxLevel }, _, writer) {
    const toc: ProseBlock = { type: 'toc', headings: [] };
    writer.add(toc);
    writer.whenDone.push((headings) => {
      toc.headings = headings.slice(from, to).filter(({ level }) => level >= minLevel && level <= maxLevel);
    });
  },
  markdown: () => '',
};
