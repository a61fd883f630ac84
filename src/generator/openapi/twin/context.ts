import { perObject } from '../../../shared/memo.ts';
import type { StringKey, Strings } from '../../../theme/strings/index.ts';
import { fingerprintOf } from '../../hash.ts';
import { literal } from '../../markdown/write.ts';
import type { Summary } from '../model/summary.ts';
import { type ApiSpec, cached } from '../spec.ts';
import type { LinkContext } from '../view/context.ts';

/** A twin's labels, which are those of its page. */
export interface Wording {
  /** The theme's text in the page's locale. */
  strings: Record<string, string>;
  /** The same, as Markdown. */
  labels: Strings;
  /** What stands in brackets after a field's name. Many rows share a summary. */
  heads: Map<Summary, string>;
}

export type TwinContext = LinkContext & Wording;

export const stringsKey = perObject((strings: Record<string, string>) => fingerprintOf(strings));

/** Some of the theme's texts as Markdown, such as the heads of a table's columns. */
export function labelsFor(strings: Record<string, string>, keys: readonly StringKey[]): string[] {
  return keys.map((key) => literal(strings[key] ?? ''));
}

function labelsOf(strings: Record<string, string>): Strings {
  return Object.fromEntries(Object.entries(strings).map(([key, text]) => [key, literal(text)])) as Strings;
}

const slotOf = cached((_spec, _key: string): { wording?: Wording } => ({}));

export function wordingOf(spec: ApiSpec, strings: Record<string, string>): Wording {
  const slot = slotOf(spec, stringsKey(strings));
  slot.wording ??= { strings, labels: labelsOf(strings), heads: new Map() };
  return slot.wording;
}
