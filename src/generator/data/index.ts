import type { Value } from '../../shared/openapi.ts';
import { type Diagnostic, error, warning } from '../diagnostics.ts';
import { parseJson } from './json.ts';
import { lineFinder } from './lines.ts';
import type { Fault, Parsed, Spellings } from './parsed.ts';
import { pastedRemedy } from './pasted.ts';
import { parseYaml } from './yaml.ts';

export interface Data {
  /**
   * Absent after an error, and null for an empty file. Dates stay text, and so do numbers that JSON cannot spell
   * (`007`). One that JavaScript would change (`2.10`) is a `TypedNumber`: read it with `numberOf` or `textOfValue`.
   */
  value?: Value;
  spellings?: Spellings;
  diagnostics: Diagnostic[];
  /** The line of a key or list item, or of the nearest one above it that exists. */
  lineOf(path: readonly (string | number)[]): number;
}

const isJsonName = (file: string): boolean => /\.json$/i.test(file);

/** Parses a `.json` file as JSON, and any other as YAML. */
export function parseData(file: string, text: string): Data {
  const { value, spellings, faults, text: mended = text } = parse(file, text);
  const lineOf = lineFinder(mended, value !== undefined && isJsonName(file));
  const diagnostics = faults.map(({ code, line, column, path = [], message, remedy }) =>
    (value === undefined ? error : warning)(code, { file, line: line ?? lineOf(path), column }, message, remedy),
  );
  return { value, spellings, diagnostics, lineOf };
}

const lastParses = new Map<string, { text: string; data: Data }>();

/** `parseData` for files that several specs or builds share. The result is shared too, so never change it. */
export function parseOnce(file: string, text: string): Data {
  const last = lastParses.get(file);
  if (last?.text === text) return last.data;
  const data = parseData(file, text);
  lastParses.set(file, { text, data });
  return data;
}

function parse(file: string, text: string): Parsed {
  if (text.trim() === '') return { value: null, faults: [] };
  const parsed = isJsonName(file) ? parseJson(text) : parseYaml(text);
  return parsed.value === undefined ? { faults: parsed.faults.map((fault) => withCause(fault, text)) } : parsed;
}

function withCause(fault: Fault, text: string): Fault {
  return { ...fault, remedy: pastedRemedy(text, fault.line ?? 0) ?? fault.remedy };
}
