import { suggest } from '../nearest.ts';
import { isPublic, isRestricted, type Viewer } from './marks.ts';
import type { Refusal } from './names.ts';

/** The audiences that a command is for. `all` is for one that stores or translates text, and publishes nothing. */
export type Wanted = readonly string[] | 'all';

/** The viewer of a site that declares these audiences. */
export function viewerOf(declared: readonly string[], wanted: Wanted = [], dev = false): Viewer {
  const audiences = declared.filter((name) => wanted === 'all' || wanted.includes(name));
  return { drafts: dev, audiences, declared, keepsMarks: dev || wanted === 'all' };
}

/** The value of a mark: a name, a list, or names between commas or spaces. Any other value gives nothing. */
export function readAudiences(value: unknown): string[] | undefined {
  const typed = [value].flat();
  if (!typed.every((item) => typeof item === 'string')) return undefined;
  const names = typed.flatMap((item) => item.normalize().split(/[\s,、，]+/)).filter(Boolean);
  return names.length > 0 ? names : undefined;
}

/** A name that the config lacks may be a slip, and would hide its text from those it was written for. */
export function refuseUndeclared(
  names: readonly string[],
  { declared }: Pick<Viewer, 'declared'>,
): Refusal | undefined {
  const name = declared && names.find((one) => !declared.includes(one) && !isPublic(one));
  if (!declared || name === undefined) return undefined;
  const list = [...declared, name].map((one) => `'${one}'`).join(', ');
  return {
    problem: `The site declares no audience "${name}".`,
    remedy: suggest(name, declared, `Correct the name, or declare it in site.config.ts: audiences: [${list}].`),
  };
}

/** Audiences as a message names them: `"partner" or "staff"`. */
export const nameAudiences = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(' or ');

/** The remedy for public text that leads to, or pulls in, what only these audiences may see. */
export function wrapIt(names: readonly string[]): string {
  return `Put it between a line with ":::only{audience=${names.join(',')}}" and a line with ":::", or mark its whole page "audience: ${names.join(', ')}".`;
}

/** A menu item's label, which in `dev` says whom the item is for. */
export function markedLabel(label: string, audiences: readonly string[] | undefined, viewer: Viewer): string {
  return isRestricted(audiences) && viewer.keepsMarks ? `${label} [${audiences.join(', ')}]` : label;
}

/** How `dev` marks what only these audiences see. It is for the site's authors, as messages are. */
export const labelFor = (names: readonly string[]): string => `Only for ${names.join(', ')}`;
