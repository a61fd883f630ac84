import { isObject, isRef, pathOfPointer, pointerTo, type Value, valueAt } from '../../../shared/openapi.ts';
import { limits } from '../../limits.ts';
import { suggest } from '../../nearest.ts';
import { type Context, fail, type Source } from './context.ts';
import { fileOf, isRemote } from './files.ts';
import { findIdentified, scopedBase } from './identifiers.ts';
import { inside, type Place, pathOf } from './place.ts';

interface Miss {
  problem: string;
  remedy: string;
}

/** What a reference at `at` points to. A failure is passed to `report`, unless the target's file has its own. */
export function findTarget(context: Context, reference: string, at: Place, report = fail): Source | undefined {
  const base = scopedBase(context, at);
  const key = `${at.file}\n${base}\n${reference}`;
  // Many authors mean their file by `#/`, even under an `$id`, so the file is tried next.
  const found =
    context.targets.get(key) ?? ((base && findIdentified(context, reference, at)) || lookUp(context, reference, at, 0));
  if (!found) return undefined;
  const target = 'place' in found ? found : findIdentified(context, reference, at, true);
  context.targets.set(key, target);
  if (target || 'place' in found) return target;
  return report(
    context,
    'broken-ref',
    at,
    `The reference "${reference}" cannot be followed. ${found.problem}`,
    found.remedy,
  );
}

export const silently = (): undefined => undefined;

function lookUp(context: Context, reference: string, at: Place, hops: number): Source | Miss | undefined {
  if (isRemote(reference)) {
    return { problem: 'Nothing is fetched over the network.', remedy: 'Save the file in the site, and refer to it.' };
  }
  const file = fileOf(reference, at);
  const text = context.files.text(file);
  if (text.text === undefined) return text;
  const value = context.files.value(file);
  if (value === undefined) return undefined;
  const fragment = reference.includes('#') ? reference.slice(reference.indexOf('#')) : '#';
  if (!/^#(\/|$)/.test(fragment)) {
    return {
      problem: `${file} has no such anchor in this scope.`,
      remedy: 'Name its schema by "$id", or start a pointer with "#/".',
    };
  }
  let current: Source = { value, place: { file } };
  for (const key of fragment === '#/' ? [] : pathOfPointer(fragment)) {
    // A pointer may lead through another reference.
    while (isRef(current.value) && valueAt(current.value, [key]) === undefined && hops++ < limits.dataDepth / 10) {
      const next = lookUp(context, current.value.$ref, current.place, hops);
      if (!next || !('place' in next)) return next;
      current = next;
    }
    const member = valueAt(current.value, [key]) as Value | undefined;
    if (member === undefined) {
      const keys = isObject(current.value) ? Object.keys(current.value) : [];
      return {
        problem: `${current.place.file} has no "${key}" under ${pointerTo(pathOf(current.place))}.`,
        remedy: suggest(key, keys, 'Correct the reference, or add what it names.'),
      };
    }
    current = { value: member, place: inside(current.place, key) };
  }
  return current;
}
