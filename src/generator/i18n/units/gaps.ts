import { type CutGuide, gapBefore } from './guide.ts';

const comment = /<!--.*?-->|\{\s*\/\*.*?\*\/\s*\}/gs;

/** What says who may see the text, and where that ends. These are always the source's. */
const marksIn = (gap: string): string => gap.match(/:{3,}(?:[ \t]*only.*|[ \t]*$)/gim)?.join() ?? '';

/**
 * The gaps of a translation that is brought up to date. Where the source's gap is unchanged, the translator's is kept.
 * A changed one is today's, with the lines that the translator had changed, such as comments in code, changed again.
 */
export function translatedGaps(
  today: CutGuide,
  earlier: CutGuide,
  translation: CutGuide,
  traced: (number | undefined)[],
): (index: number) => string {
  const lines = new Map<string, string>();
  for (let index = 0; index <= earlier.segments.length; index++) {
    const [from = [], to = []] = [earlier, translation].map((guide) => gapBefore(guide, index).split('\n'));
    if (from.length !== to.length) continue;
    // The first and last lines hold parts of the segments' own lines.
    for (let at = 1; at < from.length - 1; at++)
      if (/\p{L}/u.test(from[at] ?? '') && !marksIn(from[at] ?? '')) lines.set(from[at] ?? '', to[at] ?? '');
  }
  return (index) => {
    const own = gapBefore(today, index);
    const after = index === today.segments.length ? earlier.segments.length : traced[index];
    const before = index === 0 ? -1 : traced[index - 1];
    const same = [after, before === undefined ? before : before + 1].find(
      (at) => at !== undefined && gapBefore(earlier, at) === own && (at === after || after === undefined),
    );
    if (same !== undefined && marksIn(gapBefore(translation, same)) === marksIn(own))
      return gapBefore(translation, same);
    return own.replace(/(?<=\n).+(?=\n)/g, (line) => lines.get(line) ?? line);
  };
}

/** A translator's own comment is never dropped: if its place is gone, it moves to the end. */
export function withLostComments(body: string, translation: CutGuide, earlier?: CutGuide): string {
  const lost = (translation.text.match(comment) ?? []).filter(
    (typed) => !body.includes(typed) && !earlier?.text.includes(typed) && !/^\W*#/.test(typed),
  );
  return lost.length === 0 ? body : `${body.trimEnd()}\n\n${lost.join('\n')}\n`;
}
