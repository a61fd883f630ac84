import { isObject, isRef, keysOf, setKey, type Value } from '../../../shared/openapi.ts';
import { hidingMarkIn } from '../../gate/contents.ts';
import { isDataName } from '../../gate/names.ts';
import { limits } from '../../limits.ts';
import { componentAt, hasOwnName, hoist, pointerOf, sectionOf } from './components.ts';
import { type Context, fail, from, memberFrom, type Source, warn } from './context.ts';
import { copy, copyFields } from './copy.ts';
import { dynamicTarget, isFilledIn } from './dynamic.ts';
import { fileOf, isRemote } from './files.ts';
import { isKind, type Kind, type Shape } from './grammar.ts';
import { finishNode } from './normalise.ts';
import { idOf, inside, type Place } from './place.ts';
import { findTarget, silently } from './target.ts';
import { nodesOf, type SpecNode, take } from './walk.ts';

/** Bundles a `$ref`: as a pointer to a component where OpenAPI allows one, and written out elsewhere. */
export function copyReference(context: Context, node: SpecNode, shape: Shape, place: Place): Value | undefined {
  const key = isRef(node) ? '$ref' : '$dynamicRef';
  const { [key]: typed, ...siblings } = node;
  const [reference, at] = [`${typed}`, inside(place, key)];
  if (shape === 'any' && isRemote(reference)) return copy(context, node, 'data', place);
  const dynamic = key === '$ref' ? undefined : dynamicTarget(context, context.scope, reference, at);
  const target = dynamic ?? findTarget(context, reference, at, shape === 'any' ? warn : fail);
  if (!target) return undefined;
  const kind = shape === 'any' ? guessKind(target) : isKind(shape) ? shape : undefined;
  const pointer = kind && pointerFor(context, kind, target, place);
  const copied = pointer ? from(context, place, { $ref: pointer }) : writeOut(context, target, shape, at);
  if (!isObject(copied) || keysOf(siblings).length === 0) return copied;

  const added = kind ? copyFields(context, siblings, kind, place) : copy(context, siblings, shape, place);
  if (!isObject(added)) return copied;
  for (const key of keysOf(added)) {
    setKey(copied as SpecNode, key, added[key] as Value);
    memberFrom(context, copied, key, context.memberPlaces.get(added)?.get(key) ?? inside(place, key));
  }
  return kind === 'schema' ? finishNode(context, copied, kind, place) : copied;
}

/** An extension that points at a schema shares it, so that schemas which refer to each other are never unrolled. */
function guessKind({ value }: Source): Kind | undefined {
  return isObject(value) && ['properties', 'allOf', 'oneOf', 'anyOf'].some((key) => key in value)
    ? 'schema'
    : undefined;
}

function pointerFor(context: Context, kind: Kind, target: Source, place: Place): string | undefined {
  const section = sectionOf(context, kind);
  if (!section) return undefined;
  if (kind === 'schema' && isFilledIn(context, target))
    return pointerOf(hoist(context, kind, section, target, context.scope));
  const known = componentAt(context, kind, target);
  if (known) {
    // The root's own entry for a component in another file is where that component is written.
    const isEntry = componentAt(context, kind, { ...target, place }) === known && idOf(place) !== idOf(target.place);
    return isEntry && !context.inlining.includes(target.value) ? undefined : pointerOf(known);
  }
  const shared = hasOwnName(target) || guessKind(target) || context.inlining.includes(target.value);
  return shared ? pointerOf(hoist(context, kind, section, target)) : undefined;
}

function writeOut(context: Context, target: Source, shape: Shape, at: Place): Value | undefined {
  if (context.inlining.includes(target.value) || context.inlining.length > limits.dataDepth / 10) {
    const report = shape === 'any' ? warn : fail;
    const message = 'This reference leads back to itself, or through too many others.';
    return report(context, 'ref-loop', at, message, 'Point it at the definition itself.');
  }
  context.inlining.push(target.value);
  const copied = copy(context, target.value, shape, target.place);
  context.inlining.pop();
  return copied;
}

/** The data of a file that an example names. Undefined when `$ref` names none, and so is data itself. */
export function copyDataFile(context: Context, reference: string, place: Place): Value | undefined {
  if (isRemote(reference) || /^(#|$)/.test(reference)) return undefined;
  const file = fileOf(reference, place);
  const source = context.files.text(file);
  // Data is not filtered, so a part of a spec that may be internal is never copied as data.
  if (source.text === undefined ? source.absent : /x-internal|x-audience/i.test(source.text)) return undefined;
  const target = isDataName(file) ? findTarget(context, reference, place) : findText(context, reference, place);
  return target && writeOut(context, target, 'data', place);
}

/** A description or a code sample that is kept in another file, whole or under a pointer. */
export function findText(context: Context, reference: string, place: Place): Source | undefined {
  const at = inside(place, '$ref');
  const file = fileOf(reference, at);
  const whole = isRemote(reference) || reference.includes('#') ? undefined : context.files.text(file).text;
  const mark = whole !== undefined && isDataName(file) && hidingMarkIn(file, whole);
  if (mark) {
    const message = `The reference "${reference}" would show all of ${file}, which has a part marked "${mark}".`;
    return fail(context, 'broken-ref', at, message, 'Point it at one text in that file, or at another file.');
  }
  return whole === undefined ? findTarget(context, reference, at) : { value: whole, place: { file } };
}

/** The pointer for a target of a discriminator, which is a schema's name or a reference. */
export function mappingPointer(context: Context, typed: string, place: Place): string | undefined {
  const isName = !/[#/]|\.(ya?ml|json)$/i.test(typed);
  // A mapping only labels variants, so one that leads nowhere still leaves the schema readable.
  const target = isName ? findSchema(context, typed, place) : findTarget(context, typed, place, warn);
  return target && pointerOf(hoist(context, 'schema', 'schemas', target));
}

/** OpenAPI 3.2 lets a requirement name its scheme by a reference. In the bundle, each has a component's name. */
export function nameSchemes(context: Context, node: SpecNode): SpecNode {
  for (const requirement of nodesOf(node.security)) {
    for (const typed of keysOf(requirement)) {
      if (context.swagger || context.names.has(`securitySchemes/${typed}`) || !/[#/]|\.(ya?ml|json)$/.test(typed))
        continue;
      const target = findTarget(context, typed, context.places.get(requirement) ?? context.root.place, silently);
      if (!target) continue;
      const { name } = hoist(context, 'securityScheme', 'securitySchemes', target);
      setKey(requirement, name, take(requirement, [typed])[typed] as Value);
    }
  }
  return node;
}

/** A schema of the same file or of the root, or else one that was gathered from another file. */
function findSchema(context: Context, name: string, place: Place): Source | undefined {
  const pointer = `#/${context.swagger ? 'definitions' : 'components/schemas'}/${name}`;
  const found =
    findTarget(context, pointer, place, silently) ?? findTarget(context, pointer, context.root.place, silently);
  const remedy = 'Correct the name, or write a reference such as "./Order.yaml".';
  return (
    found ??
    context.hoisted.find((component) => component.kind === 'schema' && component.name === name) ??
    warn(context, 'broken-ref', place, `No schema is named "${name}".`, remedy)
  );
}
