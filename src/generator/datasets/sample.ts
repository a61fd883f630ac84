import { type OutputUnit, Validator } from '@cfworker/json-schema';
import { entriesOf, isObject, pathOfPointer, plainValue, type Value } from '../../shared/openapi.ts';
import { parseData } from '../data/index.ts';
import { type Diagnostic, error, type Location, warning } from '../diagnostics.ts';
import type { JsonSample } from '../markdown/document.ts';
import { suggest } from '../nearest.ts';
import type { ApiSpec } from '../openapi/index.ts';
import { layersOf, rowsOf } from '../openapi/schema/members.ts';
import { annotation } from '../openapi/schema/shape.ts';
import { shapeOfDefinition } from './entities.ts';
import { toJsonSchema } from './json-schema.ts';
import { findSchema, findSpec, isFault } from './lookup.ts';
import { type Described, describeKey } from './members.ts';

/** The validator also reports each schema above a misfit, and each branch of a union. The causes are what is left. */
function causesOf(errors: OutputUnit[]): OutputUnit[] {
  const isBelow = (a: OutputUnit, b: OutputUnit): boolean => a.keywordLocation.startsWith(`${b.keywordLocation}/`);
  const unions = errors.filter(({ keyword }) => keyword === 'anyOf' || keyword === 'oneOf');
  const outer = errors.filter((unit) => !unions.some((union) => isBelow(unit, union)));
  return outer.filter((unit) => !outer.some((other) => isBelow(other, unit)));
}

/** Keys that the schema does not list. They are valid, but in a guide they are a typo or a field that was renamed. */
function* strangers(
  value: Value,
  described: Described,
  path: string[],
): Generator<{ path: string[]; known: string[] }> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* strangers(item, described, [...path, `${index}`]);
  }
  const known = rowsOf(described.shape).flatMap(({ members }) => members.map((member) => member.name));
  const settled = layersOf(described.shape).some((layer) => annotation(layer, 'additionalProperties') !== undefined);
  for (const [key, member] of isObject(value) ? entriesOf(value) : []) {
    const below = describeKey(described, key);
    if (below) yield* strangers(member, below, [...path, key]);
    else if (known.length > 0 && !settled) yield { path: [...path, key], known };
  }
}

function misfitsOf(schema: object, value: Value): OutputUnit[] | Error {
  try {
    return causesOf(new Validator(plainValue(schema) as object, '2020-12', false).validate(plainValue(value)).errors);
  } catch (failure) {
    // A pattern that JavaScript cannot compile, or a schema that is only itself.
    return failure as Error;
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

  const misfits = misfitsOf(toJsonSchema(spec.original, definition), value);
  if (misfits instanceof Error) {
    const message = `This block could not be checked against ${sample.schema}: ${misfits.message}.`;
    return [warning('sample-unchecked', sample, message, 'Correct the schema, or remove "schema=" from the block.')];
  }
  const remedy = 'Correct the block, or the schema if that is what is wrong.';
  const root = { shape: shapeOfDefinition(spec.original, definition), datasets: [] };
  return [
    ...syntax,
    ...misfits.map((misfit) => {
      const path = pathOfPointer(misfit.instanceLocation);
      const subject = path.length > 0 ? `"${path.join('.')}"` : 'This block';
      const message = `${subject} does not fit ${sample.schema}: ${misfit.error.replace(/^Instance\b/, 'its')}`;
      return error('sample-misfit', atLine(lineOf(path)), message.replace(/: its (does|is|has)\b/, ': it $1'), remedy);
    }),
    ...Array.from(strangers(value, root, []), ({ path, known }) => {
      const message = `${sample.schema} has no field "${path.join('.')}".`;
      return warning('sample-unknown-field', atLine(lineOf(path)), message, suggest(`${path.at(-1)}`, known, remedy));
    }),
  ];
}
