import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { diff, giving, lines, ref, taking } from './support.ts';

const rounds = Number(process.env.ROUNDS ?? 400);
const names = ['a', 'b', 'c'];
const types = ['string', 'integer', 'number', 'boolean', 'array', 'object'];
const texts = ['', 'a', 'b', 'ab', 'abc', 'A1', '12', 'abcde', 'abcdefg'];
const numbers = [-1, 0, 0.5, 1, 2, 2.5, 3, 4, 5, 6, 7];

function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (list) => list[below(list.length)], some: (list) => list.filter(() => below(2)) };
}

/** For each type, the keywords that can be set, each with a way to make a value for it. */
function keywordsFor(type, d, depth) {
  const size = () => d.below(5);
  const inner = () => schemaOf(d, depth + 1);
  const bounds = { minimum: size, maximum: size, exclusiveMinimum: size, exclusiveMaximum: size };
  const numeric = { ...bounds, multipleOf: () => d.pick([0.5, 2, 3]), enum: () => [1, ...d.some([2, 3, 4])] };
  return {
    string: {
      ...{ minLength: size, maxLength: size, enum: () => ['a', ...d.some(['b', 'abc'])], const: () => d.pick(texts) },
      pattern: () => d.pick(['^[a-z]+$', '^\\d+$', '^a', '^\\w*$']),
    },
    integer: numeric,
    number: numeric,
    boolean: { const: () => d.pick([true, false]) },
    array: {
      items: inner,
      minItems: size,
      maxItems: size,
      uniqueItems: () => true,
      prefixItems: () => [inner()],
      contains: inner,
    },
    object: {
      ...{ required: () => d.some(names), minProperties: () => d.below(3), maxProperties: size },
      additionalProperties: () => d.pick([false, true, { type: 'string' }]),
      dependentRequired: () => ({ [d.pick(names)]: [d.pick(names)] }),
      dependentSchemas: () => ({ [d.pick(names)]: { required: [d.pick(names)] } }),
      propertyNames: () => ({ enum: ['a', ...d.some(['b', 'c'])] }),
      not: () => ({ required: [d.pick(names)] }),
    },
  }[type];
}

function schemaOf(d, depth = 0) {
  const roll = d.below(depth > 1 ? 7 : 11);
  if (roll === 7) return { [d.pick(['anyOf', 'oneOf'])]: [schemaOf(d, depth + 1), schemaOf(d, depth + 1)] };
  const type = roll < 7 ? d.pick(depth > 1 ? types.slice(0, 4) : types) : 'object';
  const schema = { type: d.below(6) ? type : [type, 'null'] };
  if (type === 'object') schema.properties = Object.fromEntries(names.map((name) => [name, schemaOf(d, depth + 1)]));
  const makers = Object.entries(keywordsFor(type, d, depth));
  for (let count = d.below(3); count > 0; count--) {
    const [key, make] = d.pick(makers);
    schema[key] = make();
  }
  return schema;
}

function nodesOf(schema) {
  const inner = [schema.items, schema.contains, schema.prefixItems, schema.anyOf, schema.oneOf];
  const below = [...inner.flat(), ...Object.values(schema.properties ?? {})].filter((one) => one instanceof Object);
  return [schema, ...below.flatMap(nodesOf)];
}

function edit(schema, d) {
  const node = d.pick(nodesOf(schema));
  const variants = node.anyOf ?? node.oneOf;
  const roll = d.below(10);
  if (variants) roll < 5 && variants[1] ? variants.splice(d.below(2), 1) : variants.push(schemaOf(d, 2));
  else if (roll === 0 || !node.type) node.type = d.below(3) ? d.pick(types) : [d.pick(types), 'null'];
  else if (roll === 1) delete node[d.pick(Object.keys(node))];
  else if (roll === 2 && node.properties) delete node.properties[d.pick(names)];
  else {
    const [key, make] = d.pick(Object.entries(keywordsFor([node.type].flat()[0], d, 1)));
    node[key] = make();
  }
}

/** A value that has a fair chance of fitting. */
function valueFor(schema, d) {
  const variants = schema.anyOf ?? schema.oneOf;
  if (variants) return valueFor(d.pick(variants), d);
  const type = d.pick([schema.type ?? [...types, 'null']].flat());
  if (type === 'array')
    return Array.from({ length: d.below(5) }, (_, at) =>
      valueFor(schema.prefixItems?.[at] ?? schema.items ?? { type: ['string', 'integer'] }, d),
    );
  if (type === 'object') {
    const listed = Object.entries(schema.properties ?? {}).filter(
      ([name]) => schema.required?.includes(name) || d.below(2),
    );
    return Object.fromEntries(listed.map(([name, inner]) => [name, valueFor(inner, d)]));
  }
  return type === 'null' ? null : d.pick(type === 'string' ? texts : type === 'boolean' ? [true, false] : numbers);
}

const ajv = new Ajv({ strict: false, validateSchema: false, code: { optimize: false } });

test('whenever ajv finds a request that is no longer valid, a change is breaking', () => {
  const missed = [];
  let judged = 0;
  for (let seed = 0; seed < rounds; seed++) {
    const d = dice(seed);
    const old = schemaOf(d);
    const now = structuredClone(old);
    for (let count = d.below(2); count >= 0; count--) edit(now, d);
    const [took, takes] = [old, now].map((schema) => ajv.compile(schema));
    const refused = Array.from({ length: 150 }, () => valueFor(old, d)).filter((value) => took(value) && !takes(value));
    const changes = diff(taking(old), taking(now));
    // An example at the top of the body is a whole request, which ajv can judge too.
    for (const { example } of changes.filter((change) => change.example && !change.field)) {
      if (!took(JSON.parse(example)) || takes(JSON.parse(example)))
        missed.push(JSON.stringify({ seed, old, now, example }));
    }
    if (refused.length === 0) continue;
    judged++;
    if (!changes.some(({ level }) => level === 'breaking'))
      missed.push(JSON.stringify({ seed, old, now, value: refused[0] }));
  }
  expect(missed).toEqual([]);
  expect(judged).toBeGreaterThan(rounds / 6);
});

/** Each rewrites one schema in place, and may add to the components or to another file. */
const rewrites = [
  (node) => ({ allOf: [node] }),
  (node) => ({ description: 'Reworded.', ...Object.fromEntries(Object.entries(node).reverse()) }),
  (node, { schemas, name }) => ref(Object.keys(Object.assign(schemas, { [name]: node })).at(-1)),
  (node, { file, name }) =>
    JSON.stringify(node).includes('$ref')
      ? node
      : Object.assign(file, { [name]: node }) && { $ref: `other.json#/${name}` },
  (node) => ({
    ...node,
    ...(node.anyOf && { anyOf: node.anyOf.toReversed() }),
    ...(node.enum && { enum: node.enum.toReversed() }),
  }),
  ({ const: only, ...node }) =>
    only === undefined ? node : node.enum ? { ...node, const: only } : { ...node, enum: [only] },
  ({ required, ...node }) => (required ? { allOf: [node, { required }] } : node),
  (node) =>
    node.type?.[1] === 'null' && !node.enum && !('const' in node) && !node.not
      ? { anyOf: [{ ...node, type: node.type[0] }, { type: 'null' }] }
      : node,
];

test('an edit that keeps the meaning gives nothing, in either direction', () => {
  for (let seed = 0; seed < rounds / 2; seed++) {
    const d = dice(seed);
    const old = schemaOf(d);
    const now = structuredClone(old);
    const [schemas, file] = [{}, {}];
    // From the leaves up, so that a schema is complete when it is moved.
    nodesOf(now)
      .reverse()
      .forEach((node, index) => {
        if (d.below(2)) return;
        const rewritten = d.pick(rewrites)({ ...node }, { schemas, file, name: `S${index}` });
        for (const key of Object.keys(node)) delete node[key];
        Object.assign(node, rewritten);
      });
    for (const make of [taking, giving]) {
      expect(
        lines(make(old), make(now, schemas), { 'other.json': file }),
        JSON.stringify({ seed, old, now, schemas, file }),
      ).toEqual([]);
    }
  }
});
