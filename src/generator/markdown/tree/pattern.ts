import type { RootContent } from 'mdast';
import type { Source } from '../source.ts';

const patternUrl = /^(?![a-z]+:)(?:\[|\?[:=!]|.*(?:\][{*+?]|\\[dw]))/i;

/** A bare pattern in a description, such as `^[a-z]([a-z-]{0,34})?$`, is a link to CommonMark. It is shown as typed. */
export function patternAsText({ context, masked }: Source, node: RootContent): RootContent {
  if (context.guide || node.type !== 'link' || !patternUrl.test(node.url)) return node;
  return { type: 'text', value: masked.text.slice(node.position?.start.offset, node.position?.end.offset) };
}
