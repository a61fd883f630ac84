import type { Definition } from '../../shared/schema/index.ts';
import type { FieldTree } from '../../theme/model.ts';
import { suggest } from '../nearest.ts';
import { type Address, addressAt, addressOf, prefixOf } from './addresses.ts';
import type { Item, OperationItem } from './contents.ts';
import { type Miss, missingSpec } from './lookup.ts';
import { ownTrees } from './model/parts.ts';
import { operationSection } from './model/sections.ts';
import { homeTreeOf, rowsIn } from './model/tree.ts';
import type { Model } from './model/types.ts';
import type { ApiSpec } from './spec.ts';

/** A field by its dotted names, followed into named schemas where a tree links to them. */
function findField(
  spec: ApiSpec,
  item: Item,
  trees: Model<FieldTree>[],
  names: string,
  tried: Set<string>,
): Address | undefined {
  for (const { prefix, root } of trees) {
    const row = rowsIn(root).find((each) => each.role === 'field' && each.names === names);
    if (row) return addressOf(spec, item, prefix + row.path);
  }
  for (const row of trees.flatMap((tree) => rowsIn(tree.root))) {
    const start = row.names && `${row.names}.`;
    for (const { url } of names.startsWith(start) ? row.more : []) {
      const rest = (url.names && `${url.names}.`) + names.slice(start.length);
      const found = schemaAddress(spec, spec.definitions.at(url.pointer), rest, tried);
      if (found) return found;
    }
  }
  return undefined;
}

/** Where a named schema is shown, or its field with these dotted names. */
export function schemaAddress(
  spec: ApiSpec,
  definition: Definition,
  names = '',
  tried = new Set<string>(),
): Address | undefined {
  const item = spec.contents().schemas.get(definition);
  const key = `${definition.pointer} ${names}`;
  if (!item || tried.has(key)) return undefined;
  if (!names) return addressOf(spec, item);
  const tree = { prefix: prefixOf(spec, item), root: homeTreeOf(spec, definition) };
  return findField(spec, item, [tree], names, tried.add(key));
}

/** Where an operation is shown, or its parameter, field or response status. */
export function operationAddress(spec: ApiSpec, item: OperationItem, names = ''): Address | undefined {
  if (!names) return addressOf(spec, item);
  const section = operationSection(spec, item);
  const response = section.responses.find(({ status }) => status === names);
  return findField(spec, item, ownTrees(section), names, new Set()) ?? (response && addressOf(spec, item, response.id));
}

/** The target of a link such as `api:main/getArtist/limit`. `path` is what follows `api:`. */
export function findApiTarget(specs: Map<string, ApiSpec>, path: string): Address | Miss {
  const [id = '', ...steps] = path.split('/');
  const spec = specs.get(id);
  if (!spec) return missingSpec(specs, id);
  if (spec.settings.route === undefined) {
    return {
      problem: `The spec "${id}" has no pages.`,
      remedy: 'Give it a "route", or link to the guide that embeds it.',
    };
  }
  if (steps.join('') === '') return addressAt(spec);
  const { operations, schemas } = spec.contents();
  // An operation's id may itself hold slashes.
  for (let length = steps.length; length > 0; length--) {
    const [name, names] = [steps.slice(0, length).join('/'), steps.slice(length).join('/')];
    const operation = operations.find((item) => item.entry.operation.operationId === name);
    const definition = spec.definitions.components().find((each) => each.name === name);
    if (!operation && !definition) continue;
    const found =
      (operation && operationAddress(spec, operation, names)) ?? (definition && schemaAddress(spec, definition, names));
    if (found) return found;
    const roots = operation
      ? ownTrees(operationSection(spec, operation)).map((tree) => tree.root)
      : [homeTreeOf(spec, definition as Definition)];
    const known = roots.flatMap((root) => rowsIn(root).map((row) => row.names));
    const otherwise = 'Name one of its parameters or fields, with a dot before a nested one.';
    return { problem: `"${name}" has no parameter or field "${names}".`, remedy: suggest(names, known, otherwise) };
  }
  const known = [
    ...operations.flatMap((item) => item.entry.operation.operationId ?? []),
    ...Array.from(schemas.keys(), (each) => each.name),
  ];
  const otherwise = 'Give an operationId or the name of a schema.';
  const typed = steps[0] ?? '';
  const remedy = suggest(
    steps.slice(0, 2).join('/'),
    known.filter((name) => name.includes('/')),
    suggest(typed, known, otherwise),
  );
  return { problem: `The spec "${id}" has no operation or schema "${typed}".`, remedy };
}
