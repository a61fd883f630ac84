import type { Definition, Image, ImageReference, Link, LinkReference } from 'mdast';
import { addMark, type LinkMark } from '../marks.ts';
import { matchAt, type Span } from '../scan/tag.ts';
import { locate, type Source, spanOf } from '../source.ts';

const destination = /\s*(<[^<>\n]*>|(?:\{\{[\w ]+\}\}|\\.|[^\s()\\]|\((?:\\.|[^\s()\\])*\))*)/dy;

function destinationAt(source: Source, offset: number): Span {
  const [start, end] = matchAt(destination, source.draft.source, offset)?.indices?.[1] ?? [offset, offset];
  return { start, end };
}

/** Notes where a link or image is, for diagnostics, and where its URL is, for the twin. */
export function markLink(source: Source, node: Link | Image): void {
  const { start, end } = spanOf(source, node);
  const link: LinkMark = { type: 'link', at: locate(source, start) };
  node.data = { mark: addMark(source.page, link) };
  const typed = source.draft.source.slice(start, end);
  const middle = /^!?\[/.test(typed) ? typed.lastIndexOf('](') : -1;
  if (middle >= 0) source.cuts.push({ ...destinationAt(source, start + middle + 2), link });
}

/** Turns `[text][label]` into a plain link, so that a partial's labels never meet those of the page. */
export function resolveReference(source: Source, node: LinkReference | ImageReference, definition: Definition): void {
  const { start, end } = spanOf(source, definition);
  const link: LinkMark = { type: 'link', at: locate(source, start) };
  const { url, title } = definition;
  const data = { mark: addMark(source.page, link) };
  Object.assign(node, { type: node.type === 'linkReference' ? 'link' : 'image', url, title, data });
  const colon = source.draft.source.slice(start, end).indexOf(']:');
  source.cuts.push({ ...destinationAt(source, start + colon + 2), link });
}
