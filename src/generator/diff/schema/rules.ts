// Compares the keywords that judge a value by itself.
import { identityOf, numberOf, type Schema, textOfValue, typeOfValue } from '../../../shared/openapi.ts';
import {
  annotation,
  type Direction,
  isBinary,
  keywords,
  type MergedSchema,
  showValue,
  tightest,
  typesOf,
  valuesOf,
} from '../../../shared/schema/index.ts';
import { compareRule, type Finding, levelOf, listOf, without } from '../finding.ts';
import { familyOf, valuesIn } from './forms.ts';

type Key = keyof Schema;
type Compare = (old: MergedSchema, now: MergedSchema, direction: Direction) => Finding[];

/** The tightest of some bounds on one side. A larger `rank` allows less. */
function boundOf(merged: MergedSchema, keys: Key[], whole: boolean): { key?: Key; text?: string; rank: number[] } {
  const sign = keywords[keys[0] ?? '']?.fact === 'least' ? 1 : -1;
  const implied = keys[0] === 'minContains' ? 1 : keys.length === 1 && sign > 0 ? 0 : -Infinity;
  const bounds = keys.flatMap((key) => {
    const typed = tightest(merged, key);
    if (typed === undefined) return [];
    const [value, open] = [sign * Number(numberOf(typed)), key.startsWith('exclusive')];
    const rank = whole ? [open ? Math.floor(value) + 1 : Math.ceil(value), 0] : [value, Number(open)];
    return { key, text: textOfValue(typed), rank };
  });
  return bounds.sort((a, b) => order(b.rank, a.rank))[0] ?? { rank: [implied, 0] };
}

const order = ([a = 0, b = 0]: number[], [c = 0, d = 0]: number[]): number => (a === c ? b - d : a - c);

const bound =
  (...keys: Key[]): Compare =>
  (old, now, direction) => {
    const whole = [old, now].every((one) => typesOf(one).includes('integer') && !typesOf(one).includes('number'));
    const [before, after] = [boundOf(old, keys, whole), boundOf(now, keys, whole)];
    const change = order(after.rank, before.rank);
    if (change === 0) return [];
    const level = levelOf(direction, { narrows: change > 0, widens: change < 0 });
    return compareRule(
      `${after.key ?? before.key}`,
      before.key === (after.key ?? before.key) ? listOf(before.text) : [],
      listOf(after.text),
      level,
    );
  };

const textsOf = (merged: MergedSchema, key: Key): string[] => [...new Set(valuesOf(merged, key).map(textOfValue))];

const multiples: Compare = (old, now, direction) => {
  const [from, to] = [textsOf(old, 'multipleOf'), textsOf(now, 'multipleOf')];
  const implies = (steps: string[], merged: MergedSchema, others: string[]): boolean => {
    const known = typesOf(merged).includes('integer') && !typesOf(merged).includes('number') ? [...steps, '1'] : steps;
    return others.every((other) => known.some((step) => Number.isInteger(Number((+step / +other).toPrecision(12)))));
  };
  const effect = { narrows: !implies(from, old, to), widens: !implies(to, now, from) };
  return effect.narrows || effect.widens ? compareRule('multipleOf', from, to, levelOf(direction, effect)) : [];
};

/** Whether one pattern allows all that another did cannot be decided here. A refused value makes it breaking later. */
const patterns: Compare = (old, now, direction) => {
  const [from, to] = [textsOf(old, 'pattern'), textsOf(now, 'pattern')];
  const effect = { narrows: without(to, from).length > 0, widens: without(from, to).length > 0 };
  return compareRule('pattern', from, to, effect.narrows && effect.widens ? 'caution' : levelOf(direction, effect));
};

/** OpenAPI 3.1 says with `content…` what 3.0 said with a format. */
function formatsOf(merged: MergedSchema): string[] {
  if (isBinary(merged)) return ['binary'];
  const all = [...textsOf(merged, 'format'), ...textsOf(merged, 'contentEncoding')];
  return [...new Set(all.map((format) => (format === 'base64' ? 'byte' : format)))];
}

const checkedFormat =
  /^(date(-time)?|time|duration|(idn-)?(email|hostname)|ipv[46]|[ui]ri(-reference)?|uuid|regex|int32|byte|binary)$/;
const widerFormats: Record<string, string> = { int32: 'int64', float: 'double', uri: 'uri-reference' };

const formats: Compare = (old, now, direction) => {
  const [from, to] = [formatsOf(old), formatsOf(now)];
  const asks = (some: string[], others: string[]): string[] =>
    without(some, others).filter(
      (one) => !/^(int64|double|password)$/.test(one) && !others.some((other) => widerFormats[other] === one),
    );
  const [added, dropped] = [asks(to, from), asks(from, to)];
  const unsure = direction === 'request' && added[0] && !added.some((format) => checkedFormat.test(format));
  const level = levelOf(direction, { narrows: added.length > 0, widens: dropped.length > 0 });
  return compareRule('format', from, to, unsure ? 'caution' : level);
};

const contentTypes: Compare = (old, now) => {
  const typesIn = (merged: MergedSchema): string[] =>
    without(textsOf(merged, 'contentMediaType'), ['application/octet-stream']);
  const [from, to] = [typesIn(old), typesIn(now)];
  return isBinary(old) && isBinary(now) && !(from[0] && to[0])
    ? []
    : compareRule('contentMediaType', from, to, 'caution');
};

const unique: Compare = (old, now, direction) => {
  const [from = [], to = []] = [old, now].map((one) => (valuesOf(one, 'uniqueItems').includes(true) ? ['true'] : []));
  return compareRule('uniqueItems', from, to, levelOf(direction, { narrows: !from[0], widens: !to[0] }));
};

const dependencies: Compare = (old, now, direction) => {
  const [from = [], to = []] = [old, now].map((merged) =>
    valuesOf(merged, 'dependentRequired')
      .flatMap(Object.entries<string[]>)
      .flatMap(([name, needs]) => needs.map((need) => `${name} → ${need}`)),
  );
  const [dropped, added] = [without(from, to), without(to, from)];
  return compareRule(
    'dependentRequired',
    dropped,
    added,
    levelOf(direction, { narrows: !!added[0], widens: !!dropped[0] }),
  );
};

const rules: Record<string, Compare[]> = {
  string: [bound('minLength'), bound('maxLength'), patterns, formats, contentTypes],
  number: [bound('minimum', 'exclusiveMinimum'), bound('maximum', 'exclusiveMaximum'), multiples, formats],
  array: [bound('minItems'), bound('maxItems'), bound('minContains'), bound('maxContains'), unique],
  object: [bound('minProperties'), bound('maxProperties'), dependencies],
};

/** Compares what two forms say of the values of one type. A list of values says all that there is to say. */
export function compareRules(old: MergedSchema, now: MergedSchema, type: string, direction: Direction): Finding[] {
  const [before, after] = [old, now].map((form) => {
    const values = valuesIn(form)?.filter((value) => familyOf(typeOfValue(value)) === type);
    const all = values ?? (type === 'boolean' ? [true, false] : undefined);
    return all && new Map(all.map((value) => [identityOf(value), showValue(value, form)]));
  });
  if (!before && !after) return (rules[type] ?? []).flatMap((compare) => compare(old, now, direction));
  const [narrower, wider] = [levelOf(direction, { narrows: true }), levelOf(direction, { widens: true })];
  if (!before) return [{ kind: 'limited', to: [...(after?.values() ?? [])], level: narrower }];
  if (!after) return [{ kind: 'unlimited', from: [...before.values()], level: wider }];
  const missing = (some: Map<string, string>, others: Map<string, string>): string[] =>
    [...some].flatMap(([identity, text]) => (others.has(identity) ? [] : text));
  const [from, to] = [missing(before, after), missing(after, before)];
  return [
    ...(from.length > 0 ? [{ kind: 'valuesRemoved', from, level: narrower } as const] : []),
    ...(to.length > 0 ? [{ kind: 'valuesAdded', to, level: wider } as const] : []),
  ];
}

/** The keywords that refuse nothing, but change what a value means or how it is written. */
export const compareMeaning: Compare = (old, now, direction) => {
  const differs = (key: Key): boolean => identityOf(annotation(old, key)) !== identityOf(annotation(now, key));
  const [from = [], to = []] = [old, now].map((merged) => {
    const value = annotation(merged, 'default');
    return value === undefined ? [] : [showValue(value, merged)];
  });
  const [tag, newTag] = [old, now].map((merged) => annotation(merged, 'discriminator')?.propertyName);
  return [
    ...(differs('default')
      ? compareRule('default', from, to, from[0] && direction === 'request' ? 'caution' : 'safe')
      : []),
    ...compareRule('discriminator', listOf(tag), listOf(newTag), tag && newTag ? 'breaking' : 'caution'),
    ...(differs('xml') ? [{ kind: 'undecided', keyword: 'xml', level: 'caution' } as const] : []),
  ];
};
