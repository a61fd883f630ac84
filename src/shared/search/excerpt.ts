import { foldCase, isCjk } from './tokenise.ts';

/** Text cut at the borders of its matches: the odd pieces are the matches. */
export type Marked = string[];

type Range = { from: number; to: number; term: string };

const excerptLength = 150;
/** The most that is shown before the first match, which must fit on a phone's two lines. */
const lead = 56;

/** Lower case, of the same length as the text, so that positions carry over. */
function comparable(text: string): string {
  const folded = text.replace(/[\u00c0-\u052f\uff01-\uff5e]/g, (letter) => foldCase(letter)[0] ?? letter);
  return folded.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function startsWord(text: string, at: number): boolean {
  const [before = ' ', first = ''] = [text[at - 1], text[at]];
  return !/[\p{L}\p{N}]/u.test(before) || isCjk(before) || (/\p{Lu}/u.test(first) && !/\p{Lu}/u.test(before));
}

function rangesIn(text: string, terms: string[]): Range[] {
  const lower = comparable(text);
  const ranges: Range[] = [];
  for (const term of terms) {
    const anywhere = isCjk(term);
    for (let at = lower.indexOf(term); at >= 0; at = lower.indexOf(term, at + 1)) {
      if (anywhere || startsWord(text, at)) ranges.push({ from: at, to: at + term.length, term });
    }
  }
  return ranges.sort((a, b) => a.from - b.from);
}

function cut(text: string, ranges: Range[], from: number, to: number): Marked {
  const borders = [from];
  for (const range of ranges) {
    if (range.from < from || range.to > to) continue;
    const end = borders.at(-1) ?? from;
    // Overlapping pairs and the parts of a name become one mark.
    const joins = borders.length > 1 && /^[_-]?$/.test(text.slice(end, Math.max(end, range.from)));
    if (joins) borders[borders.length - 1] = Math.max(end, range.to);
    else borders.push(range.from, range.to);
  }
  return borders.map((border, index) => text.slice(border, borders[index + 1] ?? to));
}

export function highlight(text: string, terms: string[]): Marked {
  return cut(text, rangesIn(text, terms), 0, text.length);
}

/** The start of the sentence that has a match if that is within reach, or else of a word a little before the match. */
function startBefore(text: string, match: number, reach: number): number {
  if (match <= reach) return 0;
  const before = text.slice(match - reach, match);
  const sentence = /^.*(?:[.!?] |[。！？])/.exec(before);
  return match - reach + (sentence ? sentence[0].length : Math.max(reach / 2, before.indexOf(' ', reach / 2) + 1));
}

/** The stretch of `text` that has the most of the terms. */
export function excerpt(text: string, terms: string[]): Marked {
  const ranges = rangesIn(text, terms);
  const scale = [...text.slice(0, 80)].filter(isCjk).length > 20 ? 0.5 : 1;
  let [start, most] = [0, 0];
  ranges.slice(0, 100).forEach(({ from }, index) => {
    const near = ranges.slice(index, index + 30).filter((range) => range.to < from + 60 * scale);
    const count = new Set(near.map((range) => range.term)).size;
    if (count > most) [start, most] = [from, count];
  });

  const from = startBefore(text, start, lead * scale);
  const to = Math.min(text.length, from + excerptLength);
  const pieces = cut(text, ranges, from, to);
  // A cut may fall inside a surrogate pair.
  if (from > 0) pieces[0] = `…${pieces[0]?.replace(/^[\udc00-\udfff]/, '')}`;
  if (to < text.length) pieces.push(`${pieces.pop()?.replace(/[\ud800-\udbff]$/, '')}…`);
  return pieces;
}
