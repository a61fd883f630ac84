import type { Expression } from 'acorn';
import type { Json } from '../../../theme/model/prose.ts';
import { error, type Location } from '../../diagnostics.ts';
import { limits } from '../../limits.ts';
import { fillVariables } from '../../variables.ts';
import { addBytes, readImport, readVerbatim } from '../imports.ts';
import type { Import, Source } from '../source.ts';
import { evaluate, readPath } from './evaluate.ts';

/** Whether an expression that starts with this name may have a value. */
export function isBound(source: Source, name: string): boolean {
  if (name === 'frontMatter' || (name === 'props' && source.caller)) return true;
  return source.imports.has(name) || source.exports.has(name);
}

/** The value of an expression in a file, with site variables filled in, or nothing if it is not data. */
export function valueIn(source: Source, expression: Expression, at: Location): Json | undefined {
  const value = evaluate(expression, ([name = '', ...path]) => {
    const found =
      name === 'frontMatter' ? readFrontMatter(source, path) : readPath(valueOfName(source, name, at), path);
    // Constants that repeat each other could otherwise grow without end.
    addBytes(source.context, JSON.stringify(found)?.length ?? 0, at);
    return found;
  });
  return mapText(value, (text) => fillVariables(text, source.context.variables));
}

/** Gives nothing for a value that is nested past the limit, as one is that a YAML alias makes circular. */
function mapText(value: Json | undefined, change: (text: string) => Json, depth = 0): Json | undefined {
  if (typeof value === 'string') return change(value);
  if (typeof value !== 'object' || value === null) return value;
  const entries: [string, Json][] = [];
  for (const [key, item] of Object.entries(value)) {
    const changed = depth < limits.dataDepth ? mapText(item, change, depth + 1) : undefined;
    if (changed === undefined) return undefined;
    entries.push([key, changed]);
  }
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** Front matter is read as text. A value becomes a number or a flag only if it then still prints as it was typed. */
function readFrontMatter(source: Source, path: string[]): Json | undefined {
  return mapText(readPath(source.frontMatter, path), (text) => {
    if (text === 'true' || text === 'false') return text === 'true';
    return Number.isFinite(Number(text)) && String(Number(text)) === text ? Number(text) : text;
  });
}

export function valueOfName(source: Source, name: string, at: Location): Json | undefined {
  const { values, imports, exports, caller } = source;
  if (name === 'props') return caller?.props;
  if (!values.has(name)) {
    // A constant that reads itself finds nothing.
    values.set(name, undefined);
    const [imported, expression] = [imports.get(name), exports.get(name)?.expression];
    values.set(name, imported ? valueOfImport(source, imported, at) : expression && valueIn(source, expression, at));
  }
  return values.get(name);
}

/** A JSON file gives its data, a file through raw-loader its text, and an image or other asset its path. */
function valueOfImport(source: Source, { from, member }: Import, at: Location): Json | undefined {
  const raw = /^!*raw-loader!(.+)/.exec(from)?.[1];
  if (raw) return readVerbatim(source, raw, at);
  if (!/\.json$/i.test(from)) return /\.(?!mdx?$|[cm]?[jt]sx?$|s?css$)\w+$/.test(from) ? from : undefined;
  const found = readImport(source, from, at);
  try {
    return found && readPath(JSON.parse(found.text), member === undefined ? [] : [member]);
  } catch (fault) {
    const message = `The import "${from}" is not valid JSON: ${(fault as Error).message}`;
    source.context.diagnostics.push(error('missing-partial', at, message, `Correct ${found?.file}.`));
    return undefined;
  }
}
