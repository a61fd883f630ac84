import { type OpenApiDocument, pathOfPointer } from '../../shared/openapi.ts';
import { datasetsOfField, inheritedDatasets, type MergedSchema, rowsOf } from '../../shared/schema/index.ts';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import { suggest } from '../nearest.ts';
import type { ApiSpec } from '../openapi/index.ts';
import { findSchema, isFault } from '../openapi/lookup.ts';
import { walkDocument } from '../openapi/read/walk.ts';
import { entitiesOf, mergeDefinition } from './entities.ts';

type Settings = Pick<Config, 'datasets' | 'requireDatasets'>;

function checkMarks(spec: ApiSpec, known: string[]): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  walkDocument(spec.original, ({ 'x-dataset': marked, 'x-feed-of': apiForm }, _kind, path) => {
    for (const name of marked === undefined || marked === false ? [] : [marked].flat()) {
      if (typeof name === 'string' && known.includes(name)) continue;
      const at = spec.locate([...path, 'x-dataset']);
      const remedy = suggest(`${name}`, known, 'Declare it under "datasets" in the config, or write false for none.');
      diagnostics.push(error('unknown-dataset', at, `No dataset is named ${JSON.stringify(name)}.`, remedy));
    }
    const found = apiForm === undefined ? undefined : findSchema(spec, `${apiForm}`, { file: '' });
    if (found && isFault(found)) diagnostics.push({ ...found, ...spec.locate([...path, 'x-feed-of']) });
  });
  return diagnostics;
}

const unset: string[] = [];

/** The top-level fields of a schema that have no dataset. Those below them inherit one or are reported with them. */
function unmarkedFields(schema: MergedSchema, outer: string[], seen: Set<MergedSchema>): string[] {
  if (seen.has(schema)) return [];
  seen.add(schema);
  return rowsOf(schema).flatMap(({ kind, members }) =>
    (kind === 'conditions' ? [] : members).flatMap((member) => {
      if (inheritedDatasets(member, schema, outer) !== unset) return [];
      const below = unmarkedFields(member.schema, unset, seen);
      if (member.role !== 'field') return below;
      // An object whose own fields all have a dataset needs none.
      return below.length > 0 || rowsOf(member.schema).length === 0 ? member.name : [];
    }),
  );
}

function checkRequired(spec: ApiSpec, document: OpenApiDocument): Diagnostic[] {
  return entitiesOf(document).flatMap((entity) => {
    const schema = mergeDefinition(document, entity);
    return unmarkedFields(schema, datasetsOfField(schema) ?? unset, new Set()).map((name) =>
      error(
        'missing-dataset',
        spec.locate([...pathOfPointer(entity.pointer), 'properties', name]),
        `The field "${name}" of ${entity.name} has no dataset.`,
        `Add x-dataset to the field or to ${entity.name}. Write "x-dataset: false" if it belongs to none.`,
      ),
    );
  });
}

/** Checks each `x-dataset` against the config, and with `requireDatasets` that every field of an entity has one. */
export function checkDatasets(specs: Map<string, ApiSpec>, { datasets, requireDatasets }: Settings): Diagnostic[] {
  const known = Object.entries(datasets).flatMap(([name, { variants }]) => [name, ...variants]);
  const inConfig = known.flatMap((name, index) => {
    const at = { file: 'site.config.ts' };
    if (name.includes(','))
      return error(
        'invalid-dataset',
        at,
        `The dataset "${name}" has a comma in its name.`,
        'Rename it: a shared link lists datasets with commas between.',
      );
    return known.indexOf(name) < index
      ? error('invalid-dataset', at, `Two datasets or variants are named "${name}".`, 'Rename or remove one.')
      : [];
  });
  const inSpecs = [...specs.values()].flatMap((spec) => [
    ...checkMarks(spec, known),
    ...(requireDatasets ? checkRequired(spec, spec.original) : []),
  ]);
  return [...inConfig, ...inSpecs];
}
