import type { Match } from './expand.ts';
import { pageWeight, readNumbers } from './format.ts';

/** How much of a match in a page's title counts for each section under it. */
const inheritance = 0.3;
/** What an extra adds, beside a word. */
const extraShare = 0.6;
/** The second and later sections of a page give way to other pages. */
const discounts = [1, 0.75, 0.6];

interface Weighed {
  /** BM25's inverse document frequency. */
  rarity: number;
  weights: Float32Array;
}

/** The weight of a lookup in each section: that of its best match there. */
function weigh(matches: Match[], tops: Int32Array): Weighed {
  const weights = new Float32Array(tops.length);
  const titles = new Map<number, number>();
  let found = 0;
  for (const { postings, likeness } of matches) {
    const numbers = readNumbers(postings);
    for (let at = 0, section = 0; at < numbers.length; at += 2) {
      section += numbers[at] ?? 0;
      const stored = numbers[at + 1] ?? 0;
      const weight = (stored % pageWeight) * likeness;
      if (stored >= pageWeight) titles.set(section, Math.max(weight, titles.get(section) ?? 0));
      else {
        if (weights[section] === 0) found++;
        weights[section] = Math.max(weight, weights[section] ?? 0);
      }
    }
  }
  for (const [top, weight] of titles) {
    if (weights[top] === 0) found++;
    for (let section = top; tops[section] === top; section++) {
      weights[section] = (weights[section] ?? 0) + weight * (section === top ? 1.3 : inheritance);
    }
  }
  return { rarity: found && Math.log(1 + (tops.length - found + 0.5) / (found + 0.5)), weights };
}

/** What a word of the query found. */
export interface WordMatches {
  /** For each of its lookups. */
  own: Match[][];
  synonyms: Match[];
}

/**
 * The score of each section, or 0 if it does not match. A section has a word when it has half of its lookups or a
 * synonym, and it ranks by BM25 and by how many of the words it has.
 */
export function scoreSections(words: WordMatches[], extras: Match[][], tops: Int32Array): Float32Array {
  const scores = new Float32Array(tops.length);
  const covered = new Float32Array(tops.length);
  for (const { own, synonyms } of words) {
    const lookups = own.map((matches) => weigh(matches, tops));
    const subject = weigh(synonyms, tops);
    for (let section = 0; section < tops.length; section++) {
      let score = 0;
      let found = 0;
      for (const { rarity, weights } of lookups) {
        const weight = weights[section] ?? 0;
        score += rarity * weight;
        if (weight > 0) found++;
      }
      const share = found < lookups.length / 2 ? 0 : found / lookups.length;
      const literal = share && score / lookups.length ** 0.8;
      const meant = subject.rarity * (subject.weights[section] ?? 0);
      // A subject is also found wherever the word itself is, so the very word still ranks above its synonyms.
      scores[section] =
        (scores[section] ?? 0) + (synonyms.length > 0 ? (literal * share * share + 2 * meant) / 2.5 : literal);
      covered[section] = (covered[section] ?? 0) + (meant > 0 ? 1 : share);
    }
  }

  const best = covered.reduce((a, b) => Math.max(a, b), 0);
  for (const matches of extras.filter((found) => found.length > 0)) {
    const { rarity, weights } = weigh(matches, tops);
    for (let section = 0; section < tops.length; section++) {
      scores[section] = (scores[section] ?? 0) + rarity * (weights[section] ?? 0) * extraShare;
    }
  }
  for (let section = 0; section < tops.length; section++) {
    const share = best && (covered[section] ?? 0) / best;
    scores[section] = share < 0.5 ? 0 : (scores[section] ?? 0) * share * share;
  }
  return scores;
}

/** The numbers of the best sections, in order, and how many match at all. */
export function pickBest(scores: Float32Array, tops: Int32Array, limit: number): { best: number[]; total: number } {
  const matching = scores.filter((score) => score > 0).sort();
  // A short prefix matches nearly everything. No discount can lift a section from below this score into the best.
  const floor = (matching.at(-limit) ?? 0) * Math.min(...discounts);
  const hits: { section: number; score: number }[] = [];
  for (let section = 0; section < scores.length; section++) {
    const score = scores[section] ?? 0;
    if (score > 0 && score >= floor) hits.push({ section, score });
  }

  const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
  const shown = new Map<number | undefined, number>();
  for (const hit of hits.sort(byScore)) {
    const before = shown.get(tops[hit.section]) ?? 0;
    shown.set(tops[hit.section], before + 1);
    hit.score *= discounts[Math.min(before, discounts.length - 1)] ?? 1;
  }
  return {
    best: hits
      .sort(byScore)
      .slice(0, limit)
      .map((hit) => hit.section),
    total: matching.length,
  };
}
