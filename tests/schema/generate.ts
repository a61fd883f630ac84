import fc from 'fast-check';

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const names = ['A', 'B', 'C'];

const scalar = fc.constantFrom(
  { type: 'string' },
  { type: ['string', 'null'], minLength: 8 },
  { type: 'string', format: 'date' },
  { type: 'string', pattern: '^[ァ-ヶー]+$', minLength: 5 },
  { type: 'string', pattern: '^(?=.*\\d)[a-z\\d]{4,6}$' },
  { type: 'integer', exclusiveMinimum: 3, multipleOf: 2, default: 0 },
  { type: 'number', maximum: -0.5 },
  { type: 'boolean' },
  { enum: ['lp', 'cd'] },
  { oneOf: [ref('Format'), { enum: [null] }] },
  { oneOf: [{ const: 1, deprecated: true }, { const: 2 }] },
  { allOf: [ref('Format'), { default: 'cd' }] },
  { allOf: [ref('Count'), { minimum: 10 }] },
  { allOf: [ref('Count'), { multipleOf: 3 }, { multipleOf: 2, minimum: 1 }] },
);

/** A plan has no names yet. `build` gives each field its own, so that every schema can be satisfied. */
const { plan, object } = fc.letrec((tie) => ({
  plan: fc.oneof(
    { maxDepth: 3 },
    fc.record({ scalar }),
    fc.record({ named: fc.constantFrom(...names) }),
    fc.record({ list: tie('plan'), least: fc.nat(2) }),
    fc.record({ map: tie('plan') }),
    fc.record({ orNull: tie('object') }),
    tie('object'),
    fc.record({
      union: fc.constantFrom('oneOf', 'anyOf'),
      variants: fc.array(tie('object'), { minLength: 2, maxLength: 3 }),
      secret: fc.boolean(),
    }),
  ),
  object: fc.record({
    fields: fc.array(
      fc.record({
        plan: tie('plan'),
        required: fc.boolean(),
        mark: fc.constantFrom('', '', '', 'readOnly', 'writeOnly', 'x-internal'),
        where: fc.constantFrom('beside', 'allOf', 'named'),
      }),
      { minLength: 1, maxLength: 3 },
    ),
    split: fc.boolean(),
  }),
}));

const needsNamed = (one) =>
  Boolean(one.named) ||
  [one.list, ...(one.variants ?? []), ...(one.fields ?? []).map((field) => field.plan)].some(
    (inner) => inner && needsNamed(inner),
  );

function build([root, ...named], withSecrets) {
  const schemas = {
    Format: { type: 'string', enum: ['lp', 'cd'], default: 'lp' },
    Count: { type: 'integer', example: 1 },
  };
  let count = 0;
  const name = (schema, stem = 'Part') => {
    schemas[`${stem}${++count}`] = schema;
    return ref(`${stem}${count}`);
  };
  const fieldOf = ({ plan, required, mark, where }) => {
    const flag = mark === 'x-internal' && !withSecrets ? '' : mark;
    const key = `${flag === 'x-internal' ? 'hushed' : flag || 'field'}${++count}`;
    const plain = schemaOf(plan);
    const marked = {
      beside: () => ({ ...plain, [flag]: true }),
      allOf: () => ({ allOf: [plain, { [flag]: true }] }),
      named: () => ({ allOf: [name({ allOf: [plain], [flag]: true }, key)] }),
    };
    // A field that leads back to a named schema is optional, or no value would be finite.
    return { key, schema: flag ? marked[where]() : plain, required: required && !needsNamed(plan) };
  };
  function schemaOf(one) {
    if (one.scalar) return structuredClone(one.scalar);
    if (one.named) return ref(one.named);
    if (one.list) return { type: 'array', items: schemaOf(one.list), minItems: needsNamed(one.list) ? 0 : one.least };
    if (one.map) return { type: 'object', additionalProperties: schemaOf(one.map) };
    if (one.orNull) return { anyOf: [schemaOf(one.orNull), { type: 'null' }] };
    if (one.union) {
      const tag = `kind${++count}`;
      const variants = one.variants.map((variant, index) => {
        const secret = withSecrets && one.secret && index === 0;
        const own = { required: [tag], properties: { [tag]: { const: secret ? 'hushed' : `v${index}` } } };
        return name({ allOf: [schemaOf(variant), own], ...(secret && { 'x-internal': true }) });
      });
      return { [one.union]: variants };
    }
    const fields = one.fields.map(fieldOf);
    const required = fields.filter((field) => field.required).map((field) => field.key);
    const part = (some) => ({
      type: 'object',
      properties: Object.fromEntries(some.map((field) => [field.key, field.schema])),
    });
    return one.split
      ? { allOf: [name(part(fields.slice(0, 1))), part(fields.slice(1)), { required }] }
      : { ...part(fields), required };
  }
  for (const [index, one] of named.entries()) schemas[names[index]] = schemaOf(one);
  const schema = schemaOf(root);
  const content = () => ({ 'application/json': { schema } });
  const post = {
    operationId: 'add',
    requestBody: { required: true, content: content() },
    responses: { 200: { description: 'OK', content: content() }, 400: { description: 'Bad' } },
  };
  const document = {
    openapi: '3.1.0',
    info: { title: 'A', version: '1' },
    paths: { '/a': { post } },
    components: { schemas },
  };
  return { schema, document };
}

/** Specs of one operation whose schemas have `allOf`, variants, cycles, one-way fields and, if asked, internal parts. */
export const specs = (withSecrets = false) =>
  fc.tuple(plan, object, object, object).map((plans) => build(plans, withSecrets));
