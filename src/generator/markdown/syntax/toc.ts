import type { RootContent } from 'mdast';
import { marked } from '../marks.ts';
import type { Tag } from '../scan/tag.ts';
import type { Source } from '../source.ts';
import { readProps } from './props.ts';

const tocExpression = /^toc(?:\.slice\(\s*(-?\d+)\s*(?:,\s*(-?\d+)\s*)?\))?$/;

/** `<TOCInline toc={toc} />`. The one expression in common use, `toc.slice(…)`, is understood too. */
export function inlineToc(source: Source, tag: Tag): RootContent[] {
  const toc = tag.attributes.find(({ name, expression }) => name === 'toc' && tocExpression.test(expression ?? ''));
  const [, from = '0', to] = tocExpression.exec(toc?.expression ?? '') ?? [];
  const props = readProps(source, { ...tag, attributes: tag.attributes.filter((attribute) => attribute !== toc) });
  const [min, max] = [Number(props.minHeadingLevel ?? 2), Number(props.maxHeadingLevel ?? 3)];
  return [
    marked(source.page, {
      type: 'toc',
      select: (headings) =>
        headings.slice(Number(from), to ? Number(to) : undefined).filter(({ level }) => level >= min && level <= max),
    }),
  ];
}
