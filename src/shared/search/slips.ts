import type { IndexFiles } from './files.ts';
import { isPhonetic, pairListKey, sectionsIn } from './format.ts';
import { pairs } from './tokenise.ts';

/** Whether one letter added, dropped, changed or swapped with its neighbour turns `a` into `b`. */
export function isOneTypoAway(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (a.length !== b.length) return a.slice(at + 1) === b.slice(at) || a.slice(at) === b.slice(at + 1);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at];
  return a.slice(at + (swapped ? 2 : 1)) === b.slice(at + (swapped ? 2 : 1));
}

/** A longer word is found by the half of its pairs that are right. */
const longestMended = 8;

const toKatakana = (word: string): string =>
  word.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

async function countWith(word: string, files: IndexFiles): Promise<number> {
  let common: number[] | undefined;
  for (const pair of pairs(word)) {
    const here = new Set(sectionsIn((await files.entry(pair)) ?? ''));
    common = common?.filter((section) => here.has(section)) ?? [...here];
    if (common.length === 0) break;
  }
  return common?.length ?? 0;
}

/** The words one edit away whose new character stands beside that neighbour somewhere in the index. */
async function editsOf(word: string, files: IndexFiles): Promise<string[]> {
  const edits = await Promise.all(
    [...word, ''].map(async (own, at) => {
      const [head, tail] = [word.slice(0, at), word.slice(at + 1)];
      const others =
        at === 0
          ? [...((await files.entry(pairListKey(word.slice(0, 2)))) ?? '')]
          : (await files.termsFrom(head.slice(-1))).flatMap(([term]) => (term.length === 2 ? term.slice(1) : []));
      const swapped = head + tail.slice(0, 1) + own + tail.slice(1);
      return [head + tail, swapped, ...others.flatMap((other) => [head + other + tail, head + other + own + tail])];
    }),
  );
  return [...new Set(edits.flat())];
}

/**
 * The word that a Korean or kana word that is on no page was probably meant to be. In Korean a slip is one letter of a
 * syllable. In a kana word under four characters, it is only a long or voiced sound.
 */
export async function mendSlip(word: string, files: IndexFiles): Promise<string | undefined> {
  if (word.length < 2 || word.length > longestMended || !isPhonetic(word)) return undefined;
  if ((await countWith(word, files)) > 0) return undefined;
  const typed = toKatakana(word);
  if (typed !== word && (await countWith(typed, files)) > 0) return typed;
  const bare = (text: string): string => text.normalize('NFD').replace(/[ーッ\u3099\u309a]/g, '');
  const isSlip = /^\p{sc=Hangul}/u.test(word)
    ? (edit: string) => isOneTypoAway(word.normalize('NFD'), edit.normalize('NFD'))
    : (edit: string) => Math.min(word.length, edit.length) > 3 || bare(edit) === bare(typed);
  const edits = (await editsOf(typed, files)).filter((edit) => edit.length > 1 && isPhonetic(edit) && isSlip(edit));
  const counts = await Promise.all(edits.map((edit) => countWith(edit, files)));
  const most = Math.max(1, ...counts);
  // Of two that are as common, the shorter is only a part of the longer.
  return edits.filter((_, at) => counts[at] === most).sort((a, b) => b.length - a.length)[0];
}
