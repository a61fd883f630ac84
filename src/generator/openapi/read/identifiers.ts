import { remember } from '../../../shared/memo.ts';
import { pathOfPointer, type Value, valueAt } from '../../../shared/openapi.ts';
import {
  baseAt,
  type Identifier,
  identifiersIn,
  referencesIn,
  resolveUri,
} from '../../../shared/schema/identifiers.ts';
import { isDataName } from '../../gate/names.ts';
import type { Context, Source } from './context.ts';
import { fileOf, isRemote } from './files.ts';
import { inside, type Place, pathOf } from './place.ts';

/** By `uri#anchor`, where a resource's anchor is empty. */
export type IdentifierIndex = Map<string, Identifier & { file: string }>;

const uriOf = (file: string): string => new URL(encodeURI(file), 'file:///site/').href;

/** The URI that a reference is relative to, if an `$id` or a `$self` around it makes that differ from its file's. */
export function scopedBase({ files }: Context, at: Place): string | undefined {
  if (!files.hasIds(at.file)) return undefined;
  const base = baseAt(files.value(at.file), uriOf(at.file), pathOf(at));
  return base === uriOf(at.file) ? undefined : base;
}

/** Searches every file that the root leads to, since one may name another only by its `$id`. */
function indexIdentifiers({ files, root }: Context): IdentifierIndex {
  const index: IdentifierIndex = new Map();
  const reached = new Set([root.place.file]);
  for (const file of reached) {
    const value = files.value(file);
    // The outermost comes first, so that an example which quotes an `$id` does not take it.
    for (const found of identifiersIn(value, uriOf(file)).sort((a, b) => a.path.length - b.path.length)) {
      remember(index, `${found.uri}#${found.anchor ?? ''}`, () => ({ ...found, file }));
    }
    for (const { reference } of referencesIn(value)) {
      if (!isRemote(reference) && isDataName(fileOf(reference, { file }))) reached.add(fileOf(reference, { file }));
    }
  }
  return index;
}

/**
 * The schema that a reference names by an `$id` or an anchor. Authors often reach into a resource from outside it, so
 * `loosely` accepts the one `$id` that ends as the reference does, or the one anchor of that name.
 */
export function findIdentified(context: Context, reference: string, at: Place, loosely = false): Source | undefined {
  context.identifiers ??= indexIdentifiers(context);
  const [address = '', fragment = ''] = reference.split('#');
  const anchor = fragment.startsWith('/') ? '' : fragment;
  let found = context.identifiers.get(`${resolveUri(address, scopedBase(context, at) ?? uriOf(at.file))}#${anchor}`);
  if (!found && loosely && (address || anchor)) {
    const ending = `/${address.replace(/^\.?\//, '')}`;
    const alike = [...context.identifiers.values()].filter(
      (one) =>
        (one.anchor ?? '') === anchor && (one.uri.endsWith(ending) || (anchor && one.file === fileOf(address, at))),
    );
    if (alike.length === 1) found = alike[0];
  }
  if (!found) return undefined;
  const path = [...found.path, ...pathOfPointer(`#${fragment}`)];
  const value = valueAt(context.files.value(found.file), path) as Value | undefined;
  return value === undefined ? undefined : { value, place: inside({ file: found.file }, ...path) };
}
