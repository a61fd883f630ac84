import type { RootContent } from 'mdast';
import { marked } from '../marks.ts';
import type { Span } from '../scan/tag.ts';
import { locate, type Source } from '../source.ts';
import type { Props } from './props.ts';

export function embed(
  source: Source,
  { start, end }: Span,
  name: string,
  attributes: Record<string, string>,
): RootContent[] {
  const index = source.page.embeds.push({ ...locate(source, start), name, attributes }) - 1;
  source.cuts.push({ start, end, embed: index });
  return [marked(source.page, { type: 'embed', index })];
}

/** A component's props as a directive would have them: `true` is a bare attribute. Redocusaurus's `id` is the spec. */
export function embedAttributes(props: Props): Record<string, string> {
  const entries = Object.entries(props).map(([name, value]) => [
    name === 'id' ? 'spec' : name,
    value === true ? '' : String(value),
  ]);
  return Object.fromEntries(entries.filter(([name, value]) => name !== 'example' || value !== 'false'));
}
