import { entriesOf, isObject, schemasOf, type Value } from '../../shared/openapi.ts';
import { annotation, type Described, fieldAt, layersOf, rowsOf, validate } from '../../shared/schema/index.ts';
import { parseData } from '../data/index.ts';
import { type Diagnostic, error, type Location, warning } from '../diagnostics.ts';
import type { JsonSample } from '../markdown/document.ts';
import { suggest } from '../nearest.ts';
import { findSchema, findSpec, isFault } from './lookup.ts';
import type { ApiSpec } from './spec.ts';

/** Keys that the schema does not list. They are valid, but in a guide they are a typo or a field that was renamed. */
function* strangers(
  value: Value,
  described: Described,
  path: string[],
): Generator<{ path: string[]; known: string[] }> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* strangers(item, described, [...path, `${index}`]);
  }
  const known = rowsOf(described.schema).flatMap(({ members }) => members.map((member) => member.name));
  const saysOfOthers = layersOf(described.schema).some(
    (layer) => annotation(layer, 'additionalProperties') !== undefined,
  );
  for (const [key, member] of isObject(value) ? entriesOf(value) : []) {
    const below = fieldAt(described, key);
    if (below) yield* strangers(member, below, [...path, key]);
    else if (known.length > 0 && !saysOfOthers) yield { path: [...path, key], known };
  }
}

/** Reports where a guide's JSON block does not fit the schema that it names. */
export function checkSample(sample: JsonSample, specs: Map<string, ApiSpec>): Diagnostic[] {
  const slash = sample.schema.indexOf('/');
  const spec = findSpec(specs, slash < 0 ? undefined : sample.schema.slice(0, slash), sample);
  if (isFault(spec)) return [slash < 0 ? { ...spec, message: 'The schema needs its spec: schema=spec/Name.' } : spec];
  const definition = findSchema(spec, sample.schema.slice(slash + 1), sample);
  if (isFault(definition)) return [definition];

  const { value, diagnostics, lineOf } = parseData('sample.json', sample.json);
  const atLine = (line = 1): Location => ({ file: sample.file, line: (sample.line ?? 0) + line });
  const syntax = diagnostics.map((fault) => ({ ...fault, ...atLine(fault.line), column: undefined }));
  if (value === undefined) return syntax;

  const model = schemasOf(spec.original);
  const { misfits, unchecked } = validate(model, definition.schema, value);
  const doubt = `This block could not be fully checked against ${sample.schema}: ${unchecked}.`;
  const remedy = 'Correct the block, or the schema if that is what is wrong.';
  const root = { schema: model.merge(definition.schema), datasets: [] };
  return [
    ...syntax,
    ...(unchecked
      ? [warning('sample-unchecked', sample, doubt, 'Correct the schema, or remove "schema=" from the block.')]
      : []),
    ...misfits.map(({ path, message }) => {
      const subject = path.length > 0 ? `"${path.join('.')}"` : 'This block';
      return error(
        'sample-misfit',
        atLine(lineOf(path.map(String))),
        `${subject} does not fit ${sample.schema}: it ${message}.`,
        remedy,
      );
    }),
    ...Array.from(strangers(value, root, []), ({ path, known }) => {
      const message = `${sample.schema} has no field "${path.join('.')}".`;
      return warning('sample-unknown-field', atLine(lineOf(path)), message, suggest(`${path.at(-1)}`, known, remedy));
    }),
  ];
}
