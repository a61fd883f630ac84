import { stringify } from 'yaml';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const text = { type: 'string' };
const json = (schema, more = {}) => ({ 'application/json': { schema, ...more } });
const limit = (initial) => ({
  name: 'limit',
  in: 'query',
  schema: { type: 'integer', minimum: 1, maximum: 100, default: initial },
});
const missing = {
  description: 'Not **there**.',
  content: json(ref('Problem'), {
    examples: { gone: { summary: 'No such id.', value: { errors: [{ kind: 'id', text: 'not found' }] } } },
  }),
};

export const schemas = {
  Product: {
    'x-dataset': 'Basic',
    type: 'object',
    required: ['id'],
    properties: {
      rating: { type: 'number', 'x-dataset': 'Customer reviews', description: 'Stars given.', example: 4.5 },
      id: { type: 'integer', example: 7 },
      barcode: { ...text, description: 'The EAN.', example: '123' },
      maker: {
        type: 'object',
        properties: { id: { type: 'integer', example: 1 }, name: { ...text, example: 'Acme' } },
      },
      photos: { type: 'array', 'x-dataset': 'Photo', items: ref('Photo') },
    },
  },
  ProductFeed: {
    'x-dataset': 'Basic',
    'x-feed-of': 'Product',
    type: 'object',
    required: ['id'],
    properties: {
      id: { type: 'integer' },
      barcode: { type: 'integer' },
      maker: { type: 'object', properties: { id: { type: 'integer' } } },
      photos: { type: 'array', 'x-dataset': 'Photo', items: ref('Photo') },
      '=cost': { type: 'number', description: 'What it costs us.' },
    },
  },
  Photo: {
    type: 'object',
    properties: {
      path: { ...text, example: 'a.jpg' },
      licence: { ...text, 'x-dataset': 'Photo-Agency', example: 'L1' },
    },
  },
  Problem: { type: 'object', properties: { errors: { type: 'array' } } },
};

/** A spec as YAML, with some of its schemas replaced. */
export function shopSpec(replaced = {}) {
  const page = {
    'x-dataset': false,
    properties: { total: { type: 'integer', example: 1 }, results: { type: 'array', items: ref('Product') } },
  };
  const spec = {
    openapi: '3.1.0',
    info: { title: 'Shop', version: '1' },
    'x-error-fields': { type: '/errors/0/kind', message: '/errors/0/text' },
    paths: {
      '/products': {
        get: {
          operationId: 'listProducts',
          parameters: [limit(20), { name: 'barcode', in: 'query', schema: text }],
          responses: {
            200: { description: 'A page.', content: json(page) },
            404: missing,
            500: { description: 'It **broke**.' },
          },
        },
      },
      '/featured': {
        get: {
          operationId: 'getFeatured',
          parameters: [limit(5), { name: 'order', in: 'query', schema: { enum: ['new', 'top'] } }],
          responses: { 200: { description: 'One.', content: json(ref('Product')) }, 404: missing },
        },
      },
    },
    components: { schemas: { ...schemas, ...replaced } },
  };
  return stringify(spec, { aliasDuplicateObjects: false });
}

export const shopConfig = {
  specs: { topic: { file: 'specs/shop.yaml' }, shop: { file: 'specs/shop.yaml', route: '/api' } },
  requireDatasets: true,
  datasets: {
    Basic: { description: 'Names and ids.' },
    Photo: { description: 'Photos.', variants: ['Photo-Agency', 'Photo-Own'] },
    'Customer reviews': { description: 'What buyers say.' },
    Spare: { description: 'Not in use.' },
  },
};

export const shopFiles = {
  'specs/shop.yaml': shopSpec(),
  'content/index.md': '# Home\n\nNo fields here.',
  'content/datasets.md': '# Datasets\n\n::datasets',
  'content/fields.md': '# Fields\n\n::fields',
  'content/forms.md': '# Forms\n\n::forms{spec=topic feed=ProductFeed}',
  'content/errors.md': '# Errors\n\n::errors{spec=shop}',
  'content/limits.md': '# Limits\n\n::limits{spec=shop}',
};
