import { isCjk, longestTerm, nameParts, pairs, splitRuns, wholeTerm } from './tokenise.ts';

/** One thing to look up. `word` also finds its other forms and completions; `start` finds what begins with it. */
export interface Lookup {
  term: string;
  match: 'exact' | 'word' | 'start' | 'noun';
}

/** A word of the query. A CJK word has one lookup for each pair of characters. */
export type Word = Lookup[];

export interface Query {
  words: Word[];
  /** Terms that raise a section's score but are not needed: a name as a whole, a word with its particle. */
  extras: string[];
}

const mostWords = 12;

const stopWords = new Set(
  'a an and are by can do does for from has have how i in is it me my of on or the to what when where which with'.split(
    ' ',
  ),
);

/** Particles, and the endings that make a verb of a noun. Longer ones come first. */
const koreanEndings = (
  '으로부터 에서부터 하려면 합니다 입니다 에서는 에서도 에서의 으로는 으로도 로부터 에게서 이라는 이라고 ' +
  '에서 에게 한테 으로 부터 까지 처럼 보다 마다 이나 이란 이랑 라는 라고 에는 에도 에만 로는 로도 와의 과의 밖에 조차 ' +
  '하기 하는 하다 되는 은 는 이 가 을 를 의 에 로 와 과 도 만 나 란 랑 된 한 들'
).split(' ');

const scripts = /\p{sc=Han}+|[\p{sc=Katakana}ー]+|[\p{sc=Hiragana}ー]+|\p{sc=Hangul}+/gu;
const hiragana = /^\p{sc=Hiragana}/u;
const hangul = /^\p{sc=Hangul}/u;

/** Whether an indexed pair is a noun of one syllable, alone or with the start of a particle. */
export function isNounForm(term: string): boolean {
  return term.length === 1 || koreanEndings.some((ending) => ending[0] === term[1]);
}

/** Enough of English grammar to join `limit`, `limits`, `limited` and `limiting`. */
export function stem(word: string): string {
  const singular = word.replace(/(?<=..)ie[sd]$/, 'y').replace(/(?<=..[^s])s$/, '');
  return singular
    .replace(/(?<=\p{L}{3})(ation|ate|ated|ating|ing|ed|ion|e|y)$/u, '')
    .replace(/(?<=..)(\p{L})\1$/u, '$1');
}

function cjkWord(text: string): Word {
  if ([...text].length === 1) return [{ term: text, match: hangul.test(text) ? 'noun' : 'start' }];
  return pairs(text).map((term) => ({ term, match: 'exact' }));
}

function withoutParticle(word: string): string {
  const ending = koreanEndings.find((candidate) => word.length > candidate.length && word.endsWith(candidate));
  const noun = ending ? word.slice(0, -ending.length) : word;
  return ending && noun.length > 1 ? noun.replace(/들$/, '') : noun;
}

/** Japanese changes script between words, and writes its grammar in hiragana. Korean adds its grammar to a word. */
function readCjk(run: string, query: Query, minor: Word[]): void {
  const needed = new Set<string>();
  for (const piece of run.match(scripts) ?? []) {
    const isGrammar = hiragana.test(piece) || koreanEndings.includes(piece);
    const noun = hangul.test(piece) && !isGrammar ? withoutParticle(piece) : piece;
    const word = cjkWord(noun);
    (isGrammar ? minor : query.words).push(word);
    if (!isGrammar) for (const { term } of word) needed.add(term);
  }
  // What looked like a particle may be part of the word (국가), so the text as typed ranks higher.
  query.extras.push(...pairs(run).filter((pair) => !needed.has(pair)));
}

export function parseQuery(typed: string): Query {
  const query: Query = { words: [], extras: [] };
  const minor: Word[] = [];
  const text = typed.slice(0, 200);
  const latin: string[] = [];
  for (const run of splitRuns(text)) {
    if (isCjk(run)) readCjk(run, query, minor);
    const parts = isCjk(run) ? [] : nameParts(run);
    latin.push(...parts);
    for (const term of parts) (stopWords.has(run.toLowerCase()) ? minor : query.words).push([{ term, match: 'word' }]);
    if (parts.length > 1) query.extras.push(parts.join('').slice(0, longestTerm));
  }
  if (latin.length > 1) query.extras.push(latin.join('').slice(0, longestTerm));
  const words = (query.words.length > 0 ? query.words : minor).slice(0, mostWords);
  const whole = wholeTerm(text.replace(/^\s*(get|put|post|delete|patch|head|options)\s+(?=\/)/i, ''));
  return { words, extras: [...new Set([whole, ...query.extras])].slice(0, mostWords) };
}
