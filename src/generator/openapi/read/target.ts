import { posix } from 'node:path';
import {
  decodePercents,
  isObject,
  isRef,
  pathOfPointer,
  pointerTo,
  type Value,
  valueAt,
} from '../../../shared/openapi.ts';
import { limits } from '../../limits.ts';
import { suggest } from '../../nearest.ts';
import { type Context, fail, type Source } from './context.ts';
import { inside, type Place, pathOf } from './place.ts';

interface Miss {
  problem: string;
  remedy: string;
}

export function isRemote(reference: string): boolean {
  return /^([a-z][a-z\d+.-]+:|\/\/)/i.test(reference);
}

export const isDataFile = (file: string): boolean => /\.(json|ya?ml)$/i.test(file);

/** The file that a reference names, relative to the site folder. */
export function fileOf(reference: string, at: Place): string {
  const name = decodePercents(reference.split('#', 1)[0] ?? '').replaceAll('\\', '/');
  if (name === '') return at.file;
  return name.startsWith('/') ? name : posix.join(posix.dirname(at.file), name);
}

/** What a reference at `at` points to. A failure is passed to `report`, unless the target's file has its own. */
export function findTarget(context: Context, reference: string, at: Place, report = fail): Source | undefined {
  const key = `${at.file}\n${reference}`;
  const known = context.targets.get(key);
  if (known) return known;
  const found = lookUp(context, reference, at, 0);
  if (!found) return undefined;
  if ('place' in found) {
    context.targets.set(key, found);
    return found;
  }
  const message = `The reference "${reference}" cannot be followed. ${found.problem}`;
  return findByIdentifier(context, reference, at) ?? report(context, 'broken-ref', at, message, found.remedy);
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
    return { problem: `${file} has no such anchor.`, remedy: `A pointer starts with "#/".` };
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

const identifiers = new WeakMap<object, Map<string, string[]>>();

/** The path of each `$id` and `#$anchor` in a file. */
function identifiersIn(root: object): Map<string, string[]> {
  const known = identifiers.get(root);
  if (known) return known;
  const paths = new Map<string, string[]>();
  const search = (value: unknown, path: string[]): void => {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, member] of Object.entries(value)) {
      if (typeof member !== 'string') search(member, [...path, key]);
      else if (key === '$id' || key === '$self') paths.set(member, path);
      else if (key === '$anchor' || key === '$dynamicAnchor') paths.set(`#${member}`, path);
    }
  };
  search(root, []);
  identifiers.set(root, paths);
  return paths;
}

/** JSON Schema's other addresses: an `$anchor`, an `$id`, or a pointer from the enclosing `$id`. */
function findByIdentifier(context: Context, reference: string, at: Place): Source | undefined {
  const [address = '', fragment = ''] = reference.split('#');
  const anchored = /^[^/]/.test(fragment);
  const here = pathOf(at);
  for (const file of new Set([
    anchored && !isRemote(reference) ? fileOf(reference, at) : at.file,
    context.root.place.file,
  ])) {
    const root = context.files.value(file);
    if (!isObject(root)) continue;
    const ids = [...identifiersIn(root)].reverse();
    const base = ids.find(([id, path]) => {
      if (anchored) return id === `#${fragment}`;
      if (address === '') return file === at.file && id[0] !== '#' && path.every((key, index) => here[index] === key);
      return id === address || id.endsWith(`/${address.replace(/^\.?\//, '')}`);
    });
    const path = base && [...base[1], ...pathOfPointer(`#${fragment}`)];
    const value = path && (valueAt(root, path) as Value | undefined);
    if (path && value !== undefined) return { value, place: inside({ file }, ...path) };
  }
  return undefined;
}
