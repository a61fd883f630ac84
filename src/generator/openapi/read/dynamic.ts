// `$dynamicRef` is resolved while bundling. A generic schema is copied once for each way that it is filled:
//   UserPage: { $ref: Page, $defs: { item: { $dynamicAnchor: T, $ref: User } } }  →  UserPage: { $ref: Page_User }
import { isObject, isRef, type Value, valueAt } from '../../../shared/openapi.ts';
import { identifiersIn, referencesIn } from '../../../shared/schema/identifiers.ts';
import type { Context, Source } from './context.ts';
import { idOf, inside, type Place } from './place.ts';
import { findTarget, silently } from './target.ts';

/** What each `$dynamicAnchor` name stands for: the outermost schema that declares it, on the way to here. */
export type DynamicScope = Map<string, Source>;

/** The anchors that a schema brings into scope: all of its resource's or, with no `$id`, its own and its `$defs`'. */
export function declaredBy(context: Context, { value, place }: Source): DynamicScope {
  if (!isObject(value)) return new Map();
  const { $id, ...rest } = value;
  const own = identifiersIn(rest, 'file:///').filter(
    ({ dynamic, uri, path }) => dynamic && uri === 'file:///' && ($id || path.length === (path[0] === '$defs' ? 2 : 0)),
  );
  return new Map(
    own.map(({ anchor = '', path }) => {
      return [anchor, definitionOf(context, { value: valueAt(value, path) as Value, place: inside(place, ...path) })];
    }),
  );
}

/** An anchor that only points at a schema stands for that schema, and so shows its name. */
function definitionOf(context: Context, source: Source): Source {
  const { value, place } = source;
  const isAlias = isRef(value) && Object.keys(value).length === 2;
  return (isAlias && findTarget(context, value.$ref, place, silently)) || source;
}

/** Where a `$dynamicRef` leads in a scope. One that names a plain `$anchor` is an ordinary reference. */
export function dynamicTarget(context: Context, scope: DynamicScope, reference: string, at: Place): Source | undefined {
  const name = reference.split('#')[1] ?? '';
  const plain = findTarget(context, reference, at, silently);
  if (plain && valueAt(plain.value, ['$dynamicAnchor']) !== name) return plain;
  return scope.get(name) ?? (plain && definitionOf(context, plain));
}

/** Whether the present scope gives a schema, or one that it leads to, another meaning than it has alone. */
export function isFilledIn(context: Context, target: Source): boolean {
  if (context.scope.size === 0) return false;
  const alone = declaredBy(context, target);
  const together = new Map([...alone, ...context.scope]);
  const reached = new Map([[idOf(target.place), target]]);
  for (const { value, place } of reached.values()) {
    for (const { reference, path } of referencesIn(value)) {
      const at = inside(place, ...path);
      const isDynamic = at.key === '$dynamicRef';
      const next = isDynamic
        ? dynamicTarget(context, alone, reference, at)
        : findTarget(context, reference, at, silently);
      if (isDynamic && dynamicTarget(context, together, reference, at)?.value !== next?.value) return true;
      if (next) reached.set(idOf(next.place), next);
    }
  }
  return false;
}
