import { CORE_SCHEMA, defineScalarTag, load, mergeTag, NOT_RESOLVED, realMapTag, YAMLException } from 'js-yaml';
import { parseDocument, visit, type YAMLError } from 'yaml';
import { isTypedNumber, keepOrder, numberFrom, setKey, textOfValue, type Value } from '../../shared/openapi.ts';
import { limits } from '../limits.ts';
import { type Fault, type Parsed, type Spellings, tooDeep, tooManyAliases, weightOf } from './parsed.ts';

const jsonNumber = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;

/** A value that JSON spells differently, such as `True` or `.5`, between the parser and `toValues`. */
class Spelt {
  value: Value;
  text: string;
  constructor(value: Value, text: string) {
    this.value = value;
    this.text = text;
  }
}

/** Undefined for what stays text, such as `007` and `+81`, which are more often codes than numbers. */
function scalarFrom(text: string): Value | Spelt | undefined {
  if (jsonNumber.test(text)) return numberFrom(text);
  if (text === 'true' || text === 'false') return text === 'true';
  if (/^(True|TRUE|False|FALSE)$/.test(text)) return new Spelt(text.startsWith('T'), text);
  return /^-?\.\d+$/.test(text) ? new Spelt(numberFrom(text.replace('.', '0.')), text) : undefined;
}

const scalarTags = ['int', 'float', 'bool'].map((name) =>
  defineScalarTag(`tag:yaml.org,2002:${name}`, {
    implicit: name === 'int',
    implicitFirstChars: [...'-.0123456789tTfF'],
    resolve: (source) => scalarFrom(source) ?? NOT_RESOLVED,
    identify: () => false,
  }),
);
const schema = CORE_SCHEMA.withTags(mergeTag, realMapTag, scalarTags);

const options = { schema, maxDepth: limits.dataDepth + 2 };
/** Each mended line costs another parse, so mending stops after this many characters in all. */
const mendingBudget = 30_000_000;

/** js-yaml reads a clean file three times faster than `yaml`, which reads or explains every other. */
export function parseYaml(typed: string): Parsed {
  const faults: Fault[] = [];
  let text = typed;
  for (let spent = 0; ; spent += text.length + 1000) {
    try {
      return {
        ...toValues(load(text, { ...options, maxTotalMergeKeys: limits.repeatedValues(text.length) }), text, faults),
        text,
      };
    } catch (failure) {
      if (!(failure instanceof YAMLException)) throw failure;
      const { line: index = 0, position = 0 } = failure.mark ?? {};
      const line = index + 1;
      if (failure.reason.includes('maxDepth')) return { faults: [{ ...tooDeep, line }] };
      if (failure.reason.includes('maxTotalMergeKeys')) return { faults: [{ ...tooManyAliases, line }] };
      if (failure.reason !== 'deficient indentation' || spent > mendingBudget) return parseYamlSlowly(typed, line);
      // Older parsers allow this, so real specs have it. Inside brackets and quotes, more space changes nothing.
      const start = text.lastIndexOf('\n', position - 1) + 1;
      text = text.slice(0, start) + ' '.repeat(40) + text.slice(start);
      const message = 'This line continues brackets or quotes, and is not indented under their key.';
      faults[0] ??= { code: 'yaml-indentation', line, message, remedy: 'Indent it, and others like it, further.' };
    }
  }
}

export function parseYamlSlowly(text: string, suspectLine = 1): Parsed {
  const document = parseDocument(text, { merge: true, schema: 'core', resolveKnownTags: false });
  const fatal = document.errors.find((failure) => failure.code !== 'DUPLICATE_KEY');
  if (fatal) return { faults: [describe(fatal)] };
  visit(document, {
    Scalar(_, node) {
      if (node.source === undefined || !/number|boolean/.test(typeof node.value)) return;
      node.value = scalarFrom(node.source) ?? node.source;
    },
  });
  let value: unknown;
  try {
    value = document.toJS({ mapAsMap: true, maxAliasCount: -1 });
  } catch (failure) {
    const message = `This is not valid YAML: ${(failure as Error).message}.`;
    const remedy = 'Define each &anchor before its *alias, and put quotes around text that starts with *.';
    return { faults: [{ code: 'invalid-yaml', line: suspectLine, message, remedy }] };
  }
  return toValues(value, text, document.errors.map(describe));
}

const remedies: Partial<Record<YAMLError['code'], string>> = {
  DUPLICATE_KEY: 'Remove or rename one of the two.',
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Remove this "---" line, or move what follows it to another file.',
  BLOCK_AS_IMPLICIT_KEY: 'Put quotes around a value that holds ": ", and check the indentation.',
};

function describe({ code, message, linePos }: YAMLError): Fault {
  const at = { line: linePos?.[0].line ?? 1, column: linePos?.[0].col };
  const remedy = remedies[code] ?? 'Check the indentation, and put quotes around text that starts with punctuation.';
  if (code === 'DUPLICATE_KEY') {
    return { ...at, code: 'duplicate-key', message: 'This key is repeated, so its earlier value is lost.', remedy };
  }
  const reason = code === 'MULTIPLE_DOCS' ? 'A second document starts here' : message.split(' at line ')[0];
  return { ...at, code: 'invalid-yaml', message: `This is not valid YAML: ${reason}.`, remedy };
}

/** Turns a parser's Maps into objects, and expands aliases within the limits. */
function toValues(root: unknown, text: string, warnings: Fault[]): Parsed {
  let budget = limits.repeatedValues(text.length);
  let fault: Fault | undefined;
  const path: string[] = [];
  const spellings: Spellings = new Map();

  function child(holder: object, key: string, value: unknown): Value {
    if (value instanceof Spelt) spellings.set(holder, (spellings.get(holder) ?? new Map()).set(key, value.text));
    path.push(key);
    const result = convert(value);
    path.pop();
    return result;
  }

  function convert(value: unknown): Value {
    budget -= weightOf(value) + weightOf(path.at(-1)) - 1;
    if (budget < 0) fault ??= { ...tooManyAliases, path: path.slice(0, 1) };
    if (path.length > limits.dataDepth) fault ??= { ...tooDeep, path: [...path] };
    if (fault) return null;
    if (value instanceof Spelt) return value.value;
    if (Array.isArray(value)) {
      const list: Value[] = [];
      for (const item of value) list.push(child(list, `${list.length}`, item));
      return list;
    }
    if (!(value instanceof Map)) return (value ?? null) as Value;
    const object: Record<string, Value> = {};
    const keys: string[] = [];
    for (const [parsed, item] of value) {
      const typed = parsed instanceof Spelt ? parsed.text : parsed;
      if (typeof typed === 'object' && typed !== null && !isTypedNumber(typed)) {
        const remedy = 'Put quotes around text that starts with { or [, such as "{{name}}".';
        fault ??= { code: 'invalid-yaml', path: [...path], message: 'A map or list is used as a key.', remedy };
        return null;
      }
      const key = textOfValue(typed);
      if (!Object.hasOwn(object, key)) keys.push(key);
      setKey(object, key, child(object, key, item));
    }
    return keepOrder(object, keys);
  }

  const value = convert(root);
  return fault ? { faults: [fault] } : { value, spellings, faults: warnings };
}
