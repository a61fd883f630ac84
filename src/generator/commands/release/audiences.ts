import type { LocatedChange } from '../../diff/index.ts';

/** Stands among the audiences for a plain build. */
export const everybody = 'public';

const identityOf = ({ kind, part, name, field, keyword, from, to, file, line }: LocatedChange): string =>
  JSON.stringify([kind.replace('addedRequired', 'added'), part, name, field, keyword, from, to, file, line]);

/**
 * One list from the changes that each audience sees: the public ones, then the others with their audiences. A part
 * that is only withdrawn to an audience is not named as removed. `all` gives the changes with nothing left out.
 */
export function joinViews(
  views: Map<string, LocatedChange[]>,
  all: () => LocatedChange[],
): (LocatedChange & { audiences?: string[] })[] {
  if (views.size === 1) return views.get(everybody) ?? [];
  const subjectOf = ({ part, name, field }: LocatedChange): string => JSON.stringify([part, name, field]);
  const real = new Set(all().map(subjectOf));
  const isReal = (change: LocatedChange): boolean => !/removed$/i.test(change.kind) || real.has(subjectOf(change));
  const shared = (views.get(everybody) ?? []).filter(isReal);
  const known = new Set(shared.map((change) => change.level + identityOf(change)));
  const others = new Map<string, LocatedChange & { audiences: string[] }>();
  for (const [audience, changes] of views) {
    for (const change of changes.filter((one) => isReal(one) && !known.has(one.level + identityOf(one)))) {
      const key = JSON.stringify(change);
      others.set(key, { ...change, audiences: [...(others.get(key)?.audiences ?? []), audience] });
    }
  }
  return [...shared, ...others.values()];
}
