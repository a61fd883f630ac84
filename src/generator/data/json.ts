import { parseDocument } from 'yaml';
import { isObject, objectFrom, setKey, type Value } from '../../shared/openapi.ts';
import { limits } from '../limits.ts';
import { type Fault, type Parsed, tooDeep } from './parsed.ts';
import { parseYamlSlowly } from './yaml.ts';

const string = /"[^"\\]*(?:\\.[^"\\]*)*"/y;
const number = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
/** A noncharacter, put before integer keys so that `JSON.parse` leaves them in their order. */
const mark = '\ufdd0';
const integerKey = /"(?:\d+|\ufdd0[^"\\]*(?:\\.[^"\\]*)*)"\s*:/y;

const [quote, minus, zero, colon] = [0x22, 0x2d, 0x30, 0x3a];

/** Rewrites the numbers and keys that `JSON.parse` would not keep as typed, and counts the keys. */
function guard(text: string): { guarded: string; keyCount: number } {
  let guarded = '';
  let copied = 0;
  let keyCount = 0;
  const endOf = (pattern: RegExp, start: number): number => {
    pattern.lastIndex = start;
    return pattern.test(text) ? pattern.lastIndex : 0;
  };
  const replace = (start: number, end: number, replacement: string): void => {
    guarded += text.slice(copied, start) + replacement;
    copied = end;
  };
  for (let at = 0, end = 0; at < text.length; at = Math.max(at + 1, end)) {
    const code = text.charCodeAt(at);
    if (code === colon) keyCount++;
    else if (code === quote) {
      const next = text[at + 1] as string;
      if ((next <= '9' || next === mark) && endOf(integerKey, at)) replace(at, at + 1, `"${mark}`);
      end = endOf(string, at) || text.length;
    } else if (code === minus || (code >= zero && code < colon)) {
      end = endOf(number, at);
      const typed = text.slice(at, end);
      if (typed && String(Number(typed)) !== typed) replace(at, end, `{"$typedNumber":"${typed}"}`);
    }
  }
  return { guarded: guarded + text.slice(copied), keyCount };
}

export function parseJson(text: string, deepest: number = limits.dataDepth): Parsed {
  const { guarded, keyCount } = guard(text);
  let unseenKeys = keyCount;
  let deep = false;

  function unmark(value: Value, depth: number): Value {
    if (typeof value !== 'object' || value === null) return value;
    deep ||= depth > deepest;
    if (deep) return null;
    if (Array.isArray(value)) return value.map((item) => unmark(item, depth + 1));
    if (!isObject(value)) return value;
    const keys = Object.keys(value);
    unseenKeys -= keys.length;
    const map: Record<string, Value> = value;
    for (const key of keys) {
      const member = unmark(map[key] as Value, depth + 1);
      if (member !== map[key]) setKey(map, key, member);
    }
    if (!keys.some((key) => key[0] === mark)) return map;
    return objectFrom(keys.map((key) => [key[0] === mark ? key.slice(1) : key, map[key] as Value]));
  }

  let parsed: Value;
  try {
    parsed = JSON.parse(guarded);
  } catch {
    return { faults: [syntaxFault(text)] };
  }
  const value = unmark(parsed, 1);
  if (deep) return { faults: [{ ...tooDeep, line: 1 }] };
  // JSON.parse drops a repeated key in silence.
  return { value, faults: unseenKeys > 0 ? parseYamlSlowly(text).faults : [] };
}

/** Near a file's start V8 names no place. `yaml` finds most faults, but allows a comma at the end of a list. */
function positionInShortText(text: string): number {
  return parseDocument(text, { schema: 'json' }).errors[0]?.pos[0] ?? Math.max(0, text.search(/(?<=,\s*)\]/));
}

function syntaxFault(text: string): Fault {
  let reason = '';
  try {
    JSON.parse(text);
  } catch (failure) {
    reason = (failure as Error).message;
  }
  // For an unexpected token, V8 quotes the ten characters before it, and gives no position.
  const quoted = /^Unexpected token '.+?', \.\.\."(.*)"(?:\.\.\.)? is not/s.exec(reason)?.[1];
  const position =
    /at position (\d+)/.exec(reason)?.[1] ?? (quoted ? text.indexOf(quoted) + 10 : positionInShortText(text));
  const before = text.slice(0, Number(position));
  return {
    code: 'invalid-json',
    line: before.split('\n').length,
    column: before.length - before.lastIndexOf('\n'),
    message: `This is not valid JSON: ${reason.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, '')}.`,
    remedy: 'Use straight double quotes, and no comments or trailing commas.',
  };
}
