import { isMap, isScalar, LineCounter, parseDocument } from 'yaml';
import { pastedRemedy } from '../../data/pasted.ts';
import { limits } from '../../limits.ts';
import type { Typed } from './kinds.ts';

/** Lines count from 0. */
export type Keys = { values: Record<string, Typed>; lines: Record<string, number> } | Fault;

interface Fault {
  line: number;
  problem: string;
  remedy: string;
}

const quoteIt = 'Put the value in quotes if it holds a colon, or starts with a bracket or another sign.';
const remedies: Record<string, string> = {
  DUPLICATE_KEY: 'Remove one of the two keys.',
  TAB_AS_INDENT: 'Indent with spaces.',
};

const plainLine = /^([a-z][\w-]*): +(?!null$|Null$|NULL$)([\p{L}\d/][^:#\p{C}]*)$/u;

const plainList = /^([a-z][\w-]*): +\[([\p{L}\d][\p{L}\d_., -]*)\]$/u;

function readPlainLine(line: string): [key: string, value: Typed] | undefined {
  const [, key, value = ''] = plainLine.exec(line) ?? [];
  if (key) return value.endsWith(' ') ? undefined : [key, value];
  const [, listKey, list = ''] = plainList.exec(line) ?? [];
  const items = list.split(',').map((item) => item.trim());
  return listKey && items.every((item) => /^(?!null$)[\p{L}\d]/iu.test(item)) ? [listKey, items] : undefined;
}

/** Most front matter is lines of `key: plain text` or `key: [a, b]`. The YAML parser would be a tenth of a page's time. */
function readPlainLines(yaml: string): Keys | undefined {
  const values: Record<string, Typed> = {};
  const lines: Record<string, number> = {};
  for (const [index, line] of yaml.split('\n').entries()) {
    if (!line) continue;
    const [key, value = ''] = readPlainLine(line) ?? [];
    if (!key || key in values) return undefined;
    values[key] = value;
    lines[key] = index;
  }
  return { values, lines };
}

function isTooDeep(yaml: string): boolean {
  let depth = 0;
  for (const [typed] of yaml.matchAll(/[[\]{}]|(?:[-?] +){2,1000}/g)) {
    if (typed.length === 1) depth += '[{'.includes(typed) ? 1 : -1;
    if (Math.max(depth, typed.length / 2) > limits.dataDepth) return true;
  }
  return false;
}

/** Puts quotes around a value that starts with a variable, which would otherwise be a YAML map. */
export function quoteVariables(typed: string): string {
  return typed.replace(
    /^([\w-]+:[ \t]+)(\{\{\s*\w+\s*\}\}.*)$/gm,
    (_, key, value) => key + JSON.stringify(value.trim()),
  );
}

/** Reads a map in which every scalar stays text, as typed: `007` and `2.10` are not numbers. */
export function readYaml(typed: string): Keys {
  const plain = readPlainLines(typed);
  if (plain) return plain;
  if (isTooDeep(typed))
    return { line: 1, problem: `is nested more than ${limits.dataDepth} deep`, remedy: 'Flatten it.' };
  const yaml = quoteVariables(typed);
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line - 1;
  const document = parseDocument(yaml, {
    schema: 'failsafe',
    customTags: ['null'],
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
    lineCounter,
  });
  const [fault] = document.errors;
  if (fault)
    return {
      line: lineAt(fault.pos[0]),
      problem: `is not valid YAML: ${fault.message}`,
      remedy: pastedRemedy(yaml, lineAt(fault.pos[0]) + 1) ?? remedies[fault.code] ?? quoteIt,
    };
  if (document.contents === null) return { values: {}, lines: {} };
  if (!isMap(document.contents)) {
    return {
      line: 1,
      problem: 'is not a list of keys',
      remedy: 'Write each line as "key: value", with a plain colon and a space.',
    };
  }
  const lines: Record<string, number> = {};
  for (const { key } of document.contents.items) if (isScalar(key)) lines[String(key.value)] = lineAt(key.range[0]);
  try {
    return { values: document.toJS(), lines };
  } catch (refusal) {
    return {
      line: 1,
      problem: `cannot be read: ${(refusal as Error).message}`,
      remedy: 'Write the values without aliases.',
    };
  }
}
