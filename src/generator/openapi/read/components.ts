import { posix } from 'node:path';
import { remember } from '../../../shared/memo.ts';
import { entriesOf, isObject, isRef, pointerTo, type Value } from '../../../shared/openapi.ts';
import { fillVariables } from '../../variables.ts';
import type { Component, Context, Source } from './context.ts';
import type { DynamicScope } from './dynamic.ts';
import { type Kind, sections } from './grammar.ts';
import { idOf, inside, pathOf } from './place.ts';
import { findTarget, silently } from './target.ts';

/** Swagger 2.0's parameters and responses depend on the operation that uses them, so they are written out. */
export function sectionOf(context: Context, kind: Kind): string | undefined {
  return context.swagger && kind !== 'schema' ? undefined : sections[kind];
}

function memberOf(context: Context, holder: Source | undefined, key: string): Source | undefined {
  const value = holder && isObject(holder.value) ? holder.value[key] : undefined;
  if (!holder || value === undefined) return undefined;
  const place = inside(holder.place, key);
  return isRef(value) ? findTarget(context, value.$ref, place, silently) : { value, place };
}

/** Reserves the names that the root document gives. An entry that only points at another file names that target. */
export function declareComponents(context: Context): void {
  const holder = memberOf(context, context.root, 'components');
  const named = context.swagger ? { schema: 'schemas' } : { ...sections, securityScheme: 'securitySchemes' };
  for (const [kind, section] of Object.entries(named) as [Kind, string][]) {
    const map = context.swagger ? memberOf(context, context.root, 'definitions') : memberOf(context, holder, section);
    if (!map || !isObject(map.value)) continue;
    const declared = entriesOf<Value>(map.value).map(([key, value]): Component => {
      return { kind, section, name: fillVariables(key, context.variables), value, place: inside(map.place, key) };
    });
    for (const component of declared) {
      context.names.add(`${section}/${component.name}`);
      context.components.set(kind + idOf(component.place), component);
    }
    for (const component of declared) {
      let current: Source | undefined = component;
      while (current && isRef(current.value) && Object.keys(current.value).length === 1) {
        current = findTarget(context, current.value.$ref, current.place, silently);
        if (!current || context.components.has(kind + idOf(current.place))) break;
        context.components.set(kind + idOf(current.place), component);
      }
    }
  }
}

/** The component that a source is, if it is one already. */
export function componentAt(context: Context, kind: Kind, source: Source): Component | undefined {
  return context.components.get(kind + idOf(source.place));
}

/** Whether its author gave a source a name: it is a file, a top-level key, or listed among its like. */
export function hasOwnName(source: Source): boolean {
  const path = pathOf(source.place);
  const holder = path.at(-2) ?? '';
  if (/^\d+$/.test(path.at(-1) ?? '') && holder !== 'responses') return false;
  if (path.length <= 1 || holder === '$defs' || holder === 'definitions') return true;
  return Object.values(sections).includes(holder) && path.length === (path[0] === 'components' ? 3 : 2);
}

const structuralKey = /^(\d+|.+\/.+|properties|items|schemas?|content|(all|one|any)Of|components|responses|paths)$/;

/** The name that a source's author used for it. */
export function typedNameOf(source: Source): string {
  const path = pathOf(source.place);
  const { name, dir } = posix.parse(source.place.file);
  const stem = /^_?index$/.test(name) ? posix.basename(dir) : name;
  // Every schema that fills one generic uses the same name, such as `T`.
  const isFiller = path.at(-2) === '$defs' && isObject(source.value) && '$dynamicAnchor' in source.value;
  if (isFiller) return `${path.at(-3) ?? stem}_${path.at(-1)}`;
  if (hasOwnName(source)) return path.at(-1) ?? stem;
  if (isObject(source.value) && typeof source.value.title === 'string') return source.value.title;
  return path.findLast((key) => !structuralKey.test(key)) ?? stem;
}

/** Makes a source a component, if it is not one, under a valid name that no other has. `scope` fills a generic. */
export function hoist(context: Context, kind: Kind, section: string, source: Source, scope?: DynamicScope): Component {
  const fillers = [...(scope ?? [])];
  const key = kind + idOf(source.place) + fillers.map(([anchor, { place }]) => `\n${anchor} ${idOf(place)}`).join('');
  return remember(context.components, key, () => {
    const words = [source, ...fillers.map(([, filler]) => filler)].map(typedNameOf);
    const typed = fillVariables(words.join('_'), context.variables);
    const stem = /[a-z\d]/i.test(typed) ? typed.replace(/[^\w.-]+/g, '_') : kind;
    let name = stem;
    for (let count = 2; context.names.has(`${section}/${name}`); count++) name = `${stem}_${count}`;
    const component = { value: source.value, place: source.place, kind, section, name, scope };
    context.names.add(`${section}/${name}`);
    context.hoisted.push(component);
    return component;
  });
}

export function pointerOf(component: Component): string {
  component.pointer ??= pointerTo(['components', component.section, component.name]);
  return component.pointer;
}
