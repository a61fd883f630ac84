import { isCjk, longestTerm, nameParts, pairs, splitRuns, wholeTerm } from './tokenise.ts';

/** One thing to look up. `word` also finds its other forms and completions; `start` finds what begins with it. */
export interface Lookup {
  term: string;
  match: 'exact' | 'word' | 'start' | 'noun';
}

/** A word of the query. */
export interface Word {
  /** A CJK word has one for each pair of characters. */
  lookups: Lookup[];
  /** As it was typed, in lower case, and without a plural or `ing`. */
  typed: string;
  /** Without its particle. */
  bare: string;
}

/** The phrases that have synonyms, by key. A compound is split at them. */
type Phrases = { has(key: string): boolean };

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

/** What a Japanese or Korean question adds to its subject. */
const questionWords = new Set('方法 仕方 方 何 処理 처리 방법 법 어떻게 어디서 무엇 뭐'.split(' '));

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

export function cjkWord(typed: string, bare = typed): Word {
  const single: Lookup = { term: bare, match: hangul.test(bare) ? 'noun' : 'start' };
  const lookups = [...bare].length === 1 ? [single] : pairs(bare).map((term): Lookup => ({ term, match: 'exact' }));
  return { lookups, typed, bare };
}

function latinWord(term: string): Word {
  const typed = term.replace(/(?<=..[^s])s$|(?<=.{4})ing$/, '');
  return {
    lookups: [{ term, match: 'word' }],
    typed,
    bare: term.replace(/(?<=.{3})(?:ed|ing)$/, 'e').replace(/ies$/, 'y'),
  };
}

/** Cuts `アルバムジャケット` at the longest known phrase in it, unless that leaves a lone character that is no particle. */
function splitCompound(piece: string, phrases: Phrases): string[] {
  for (let length = Math.min(piece.length, 12); length > 1; length--) {
    for (let at = 0; at + length <= piece.length; at++) {
      const [before, phrase, after] = [piece.slice(0, at), piece.slice(at, at + length), piece.slice(at + length)];
      if (!phrases.has(phrase) || before.length === 1 || (after.length === 1 && !koreanEndings.includes(after)))
        continue;
      return [...splitCompound(before, phrases), phrase, ...splitCompound(after, phrases)];
    }
  }
  return piece ? [piece] : [];
}

function withoutParticle(word: string): string {
  const ending = koreanEndings.find((candidate) => word.length > candidate.length && word.endsWith(candidate));
  const noun = ending ? word.slice(0, -ending.length) : word;
  return ending && noun.length > 1 ? noun.replace(/들$/, '') : noun;
}

/** Japanese changes script between words, and writes its grammar in hiragana. Korean adds its grammar to a word. */
function readCjk(run: string, phrases: Phrases, query: Query, minor: Word[]): void {
  const needed = new Set<string>();
  for (const piece of (run.match(scripts) ?? []).flatMap((part) => splitCompound(part, phrases))) {
    const isGrammar = hiragana.test(piece) || koreanEndings.includes(piece) || questionWords.has(piece);
    const hasParticle = hangul.test(piece) && !isGrammar && !phrases.has(piece);
    const word = cjkWord(piece, hasParticle ? withoutParticle(piece) : piece);
    (isGrammar ? minor : query.words).push(word);
    if (!isGrammar) for (const { term } of word.lookups) needed.add(term);
  }
  // What looked like a particle may be part of the word (국가), so the text as typed ranks higher.
  query.extras.push(...pairs(run).filter((pair) => !needed.has(pair)));
}

export function parseQuery(typed: string, phrases: Phrases = new Set()): Query {
  const query: Query = { words: [], extras: [] };
  const minor: Word[] = [];
  const text = typed.slice(0, 200);
  const latin: string[] = [];
  for (const run of splitRuns(text)) {
    if (isCjk(run)) readCjk(run, phrases, query, minor);
    const parts = isCjk(run) ? [] : nameParts(run);
    latin.push(...parts);
    for (const term of parts) (stopWords.has(run.toLowerCase()) ? minor : query.words).push(latinWord(term));
    if (parts.length > 1) query.extras.push(parts.join('').slice(0, longestTerm));
  }
  if (latin.length > 1) query.extras.push(latin.join('').slice(0, longestTerm));
  const words = (query.words.length > 0 ? query.words : minor).slice(0, mostWords);
  const whole = wholeTerm(text.replace(/^\s*(get|put|post|delete|patch|head|options)\s+(?=\/)/i, ''));
  return { words, extras: [...new Set([whole, ...query.extras])].slice(0, mostWords) };
}
