import { methods } from '../../../shared/openapi.ts';
import { keywords } from '../../../shared/schema/keywords.ts';

export type Kind = keyof typeof grammar;

/** `data` is a user's example, where `$ref` means nothing. `any` is an extension, where it is followed. */
export type Leaf = 'text' | 'flag' | 'number' | 'data' | 'any';

/** `open` marks a map that may hold extensions among its members. */
export type Shape = Kind | Leaf | 'schemaOrFlag' | { list: Shape } | { map: Shape; open?: boolean };

function all<S extends string | object>(shape: S, names: string): Record<string, S> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, shape]));
}

const texts = { list: 'text' } as const;
const servers = { list: 'server' } as const;
const parameters = { list: 'parameter' } as const;
const security = { list: { map: texts } } as const;
const content = { map: 'mediaType' } as const;
const badges = { list: 'badge' } as const;
const examples = { example: 'data', examples: { map: 'example' } } as const;
const encodings = {
  encoding: { map: 'encoding' },
  prefixEncoding: { list: 'encoding' },
  itemEncoding: 'encoding',
} as const;

const header = {
  ...all('text', 'description style'),
  ...all('flag', 'required deprecated explode allowEmptyValue allowReserved'),
  ...examples,
  schema: 'schema',
  content,
} as const;

/** The fields of each object of OpenAPI 3.2, with the extensions that Gatefold shows. */
const grammar = {
  document: {
    ...all('text', 'openapi $self jsonSchemaDialect'),
    info: 'info',
    servers,
    paths: { map: 'pathItem', open: true },
    'x-ms-paths': { map: 'pathItem', open: true },
    webhooks: { map: 'pathItem' },
    components: 'components',
    security,
    tags: { list: 'tag' },
    externalDocs: 'externalDocs',
    'x-tagGroups': { list: 'tagGroup' },
  },
  info: {
    ...all('text', 'title version summary description termsOfService'),
    contact: 'contact',
    license: 'license',
    'x-logo': 'logo',
  },
  contact: all('text', 'name url email'),
  license: all('text', 'name url identifier'),
  logo: all('text', 'url altText backgroundColor href'),
  externalDocs: all('text', 'url description'),
  server: { ...all('text', 'url name description'), variables: { map: 'serverVariable' } },
  serverVariable: { ...all('text', 'default description'), enum: texts },
  tag: {
    ...all('text', 'name summary description parent kind x-displayName'),
    externalDocs: 'externalDocs',
    'x-traitTag': 'flag',
  },
  tagGroup: { name: 'text', tags: texts },
  components: {
    schemas: { map: 'schema' },
    responses: { map: 'response' },
    parameters: { map: 'parameter' },
    examples: { map: 'example' },
    requestBodies: { map: 'requestBody' },
    headers: { map: 'header' },
    securitySchemes: { map: 'securityScheme' },
    links: { map: 'link' },
    callbacks: { map: 'callback' },
    pathItems: { map: 'pathItem' },
    mediaTypes: content,
  },
  pathItem: {
    ...all('text', 'summary description'),
    ...all('operation', methods.join(' ')),
    additionalOperations: { map: 'operation' },
    servers,
    parameters,
  },
  operation: {
    ...all('text', 'operationId summary description'),
    tags: texts,
    externalDocs: 'externalDocs',
    deprecated: 'flag',
    parameters,
    requestBody: 'requestBody',
    responses: { map: 'response', open: true },
    callbacks: { map: 'callback' },
    security,
    servers,
    'x-codeSamples': { list: 'codeSample' },
    'x-badges': badges,
  },
  /** Every key is an expression, and every value a path item. */
  callback: {},
  codeSample: all('text', 'lang label source'),
  badge: all('text', 'name color position'),
  header,
  parameter: { ...header, ...all('text', 'name in'), 'x-badges': badges },
  requestBody: { description: 'text', required: 'flag', content },
  mediaType: { description: 'text', schema: 'schema', itemSchema: 'schema', ...examples, ...encodings },
  encoding: {
    ...all('text', 'contentType style'),
    ...all('flag', 'explode allowReserved'),
    ...encodings,
    headers: { map: 'header' },
  },
  response: {
    ...all('text', 'summary description x-summary'),
    headers: { map: 'header' },
    content,
    links: { map: 'link' },
  },
  example: { ...all('text', 'summary description serializedValue externalValue'), ...all('data', 'value dataValue') },
  link: {
    ...all('text', 'operationId operationRef description'),
    parameters: { map: 'data' },
    requestBody: 'data',
    server: 'server',
  },
  securityScheme: {
    ...all('text', 'type description name in scheme bearerFormat openIdConnectUrl oauth2MetadataUrl'),
    deprecated: 'flag',
    flows: { map: 'flow', open: true },
  },
  flow: { ...all('text', 'authorizationUrl deviceAuthorizationUrl tokenUrl refreshUrl'), scopes: { map: 'text' } },
  schema: Object.fromEntries(Object.entries(keywords).map(([name, { holds }]) => [name, holds])),
  discriminator: { ...all('text', 'propertyName defaultMapping'), mapping: { map: 'text' } },
  xml: { ...all('text', 'name namespace prefix nodeType'), ...all('flag', 'attribute wrapped') },
} as const;

export function fieldsOf(kind: Kind): Record<string, Shape> {
  return grammar[kind];
}

export function isKind(shape: Shape): shape is Kind {
  return typeof shape === 'string' && shape in grammar;
}

export function shapeOfField(kind: Kind, key: string): Shape {
  const fields = fieldsOf(kind);
  if (Object.hasOwn(fields, key)) return fields[key] as Shape;
  return kind === 'callback' && !key.startsWith('x-') ? 'pathItem' : 'any';
}

export function shapeOfMember(shape: { map: Shape; open?: boolean }, key: string): Shape {
  return shape.open && key.startsWith('x-') ? 'any' : shape.map;
}

/** The kinds that stay behind a `$ref`, each with its section of `components`. The others are written out. */
export const sections: Partial<Record<Kind, string>> = {
  schema: 'schemas',
  response: 'responses',
  parameter: 'parameters',
  example: 'examples',
  requestBody: 'requestBodies',
  header: 'headers',
  link: 'links',
  callback: 'callbacks',
};

/** Without these, an object means nothing. */
export const essentials: Partial<Record<Kind, string[]>> = {
  parameter: ['name', 'in'],
  server: ['url'],
  tag: ['name'],
  tagGroup: ['name', 'tags'],
  externalDocs: ['url'],
  license: ['name'],
  codeSample: ['lang', 'source'],
  badge: ['name'],
  securityScheme: ['type'],
  discriminator: ['propertyName'],
};
