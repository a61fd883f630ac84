// A seeded spec of linked schemas: each resource has a path, and fields that lead to three other resources.
import { randomFrom } from './pages.js';

const ref = (index) => ({ $ref: `#/components/schemas/Resource${index}` });
const json = (index) => ({ 'application/json': { schema: ref(index) } });

function resource(index, total, isChanged) {
  const random = randomFrom(index + 1);
  const described = (name, schema) => [name, { ...schema, description: `The \`${name}\` of resource ${index}.` }];
  const fields = [
    described('id', { type: 'string', format: 'uuid', readOnly: true }),
    described('name', { type: 'string', maxLength: isChanged ? 80 : 200 }),
    described('state', { type: 'string', enum: ['open', 'closed', ...(isChanged ? ['held'] : [])] }),
    described('created', { type: 'string', format: 'date-time' }),
    described(isChanged ? 'weight' : 'size', { type: 'integer', minimum: 0 }),
    ['owner', ref(random(total))],
    ['source', ref(random(total))],
    described('parts', { type: 'array', items: ref(random(total)) }),
  ];
  return { type: 'object', required: ['name'], properties: Object.fromEntries(fields) };
}

function pathItem(index) {
  const operation = (verb) => ({
    operationId: `${verb}Resource${index}`,
    summary: `${verb} resource ${index}`,
    description: `Use this to ${verb} one resource of kind ${index}, by its **id**.`,
    tags: [`Group ${Math.floor(index / 10)}`],
    responses: { 200: { description: 'The resource.', content: json(index) }, 404: { description: 'It is gone.' } },
  });
  return {
    parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }],
    get: operation('read'),
    put: { ...operation('replace'), requestBody: { required: true, content: json(index) } },
  };
}

/** A spec's JSON. With `changed`, one schema in ten has four changes. */
export function specText(operations, { changed = false } = {}) {
  const indexes = Array.from({ length: operations / 2 }, (_, index) => index);
  const schemas = indexes.map((at) => [`Resource${at}`, resource(at, indexes.length, changed && at % 10 === 0)]);
  const spec = {
    openapi: '3.1.0',
    info: { title: 'Bench', version: '1' },
    paths: Object.fromEntries(indexes.map((index) => [`/resources${index}/{id}`, pathItem(index)])),
    components: { schemas: Object.fromEntries(schemas) },
  };
  return JSON.stringify(spec, null, 2);
}
