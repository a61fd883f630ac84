import { escapeText } from '../../shared/escape.ts';
import type { GuideView, Heading, Target } from '../../theme/model.ts';
import type { Body } from '../markdown/document.ts';

/** All that a guide's view is made from. It is plain data, and the body is still text, which is quick to send to a thread. */
export interface GuideParts extends Pick<GuideView, 'layout' | 'embeds' | 'tags' | 'lastUpdated' | 'editUrl'> {
  body: string;
  /** To show if the text has no title of its own. */
  title?: string;
  targets: Target[];
  /** Those of each embed. */
  embedHeadings: (Heading[] | undefined)[];
  /** The levels of heading that the contents list has. */
  levels: { min: number; max: number };
}

/** A guide's own headings, with those of its embeds in their places. */
function headingsOf({ headings, nodes }: Omit<Body, 'twin'>, ofEmbeds: GuideParts['embedHeadings']): Heading[] {
  const all = [...headings];
  let next = all.length;
  for (const node of ofEmbeds.some(Boolean) ? nodes.toReversed() : []) {
    if (typeof node === 'string') continue;
    const index = node.type === 'heading' ? all.findIndex(({ id }) => id === node.id) : -1;
    if (index >= 0) next = index;
    if (node.type === 'embed') all.splice(next, 0, ...(ofEmbeds[node.index] ?? []));
  }
  return all;
}

export function guideView({ body: json, title, targets, embedHeadings, levels, ...rest }: GuideParts): GuideView {
  const body: Omit<Body, 'twin'> = JSON.parse(json);
  return {
    kind: 'guide',
    heading: body.titleNodes ?? (title === undefined || body.hasH1 ? undefined : [escapeText(title)]),
    text: { nodes: body.nodes, targets },
    contents: headingsOf(body, embedHeadings).filter(({ level }) => level >= levels.min && level <= levels.max),
    ...rest,
  };
}
