import { distance } from 'fastest-levenshtein';

/** What a page, a block or a part of a spec says about who may see it. */
export interface Marks {
  draft?: boolean;
  /** For nobody. */
  internal?: boolean;
  /** For these audiences alone. */
  audiences?: readonly string[];
}

/** Whom a build is for. It is plain data, so that it can be part of a cache key and be sent to a thread. */
export interface Viewer {
  /** Only `dev` shows drafts. */
  drafts: boolean;
  audiences: readonly string[];
  /** The site's audiences. A mark that names another is an error. Absent for a spec that is read outside any site. */
  declared?: readonly string[];
  /** Whether what is for an audience stays marked as such: for `dev` to show, or for a command to store. */
  keepsMarks?: boolean;
}

/** The viewer of a plain build. */
export const everyone: Viewer = { drafts: false, audiences: [] };

/** The names that mean everyone. The second is from Zalando's API guidelines, which many specs follow. */
export const isPublic = (audience: string): boolean => audience === 'public' || audience === 'external-public';

/** The one rule for marked content. What fails it is dropped before any view is made of it. */
export function maySee(viewer: Viewer, { draft, internal, audiences }: Marks): boolean {
  if (internal || (draft && !viewer.drafts)) return false;
  return audiences === undefined || audiences.some((name) => isPublic(name) || viewer.audiences.includes(name));
}

/** Whether a list of audiences keeps anything from the public. */
export const isRestricted = (audiences?: readonly string[]): audiences is readonly string[] =>
  !maySee(everyone, { audiences });

/** The marks in a page's front matter. */
export function pageMarks({ draft, audience }: { draft?: boolean; audience?: readonly string[] }): Marks {
  return { draft, audiences: audience };
}

/** A key that hides, as typed. If it is not `certain`, the caller reports an error rather than guess. */
export interface KeyMatch<Key> {
  key: Key;
  certain: boolean;
}

const lettersOf = (key: string): string => key.replace(/[^\p{L}\p{N}]/gu, '');

/** Words in their own right that are one letter from a key that hides. */
const otherWords = new Set(['craft', 'graft', 'raft', 'drift', 'xinterval']);

function isSlip(typed: string, key: string): boolean {
  if (typed === key || typed === `is${key}`) return true;
  if (Math.abs(typed.length - key.length) > 1 || otherWords.has(typed)) return false;
  if (distance(typed, key) === 1) return true;
  return distance(typed, key) === 2 && [...typed].sort().join('') === [...key].sort().join('');
}

/**
 * Which of the lower-case `keys` that hide, such as `draft` or `x-internal`, a typed key means. Another letter case
 * is certain. Other punctuation, full-width letters, or one letter added, lost, changed or moved is a near miss.
 */
export function matchHidingKey<Key extends string>(typed: string, keys: readonly Key[]): KeyMatch<Key> | undefined {
  const lower = typed.toLowerCase();
  const same = keys.find((key) => key === lower);
  if (same) return { key: same, certain: true };
  const letters = lettersOf(lower.normalize('NFKC'));
  const near = keys.find((key) => isSlip(letters, lettersOf(key)));
  return near && { key: near, certain: false };
}

/** The value of a key that hides. It gives nothing for any other value, such as `1`, which the caller reports. */
export function readHidingFlag(value: unknown): boolean | undefined {
  if (typeof value !== 'string') return typeof value === 'boolean' ? value : undefined;
  if (/^(?:true|yes|on)$/i.test(value)) return true;
  return /^(?:false|no|off)$/i.test(value) ? false : undefined;
}
