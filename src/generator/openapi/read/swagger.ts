import { entriesOf, getKey, isObject, methods, objectFrom, type Value } from '../../../shared/openapi.ts';
import { type Context, from, warn } from './context.ts';
import { fieldsOf, type Kind, type Shape } from './grammar.ts';
import { inside, type Place } from './place.ts';
import { finishSchema } from './schema.ts';
import { nodesOf, type SpecNode, take } from './walk.ts';

// Swagger 2.0 is converted here because @scalar/openapi-upgrader drops the constraints of form fields and edits
// example data.

const texts = { list: 'text' } as const;
const shared = { schemes: texts, consumes: texts, produces: texts };
const ownFields = ['description', 'required', 'deprecated', 'examples', 'x-badges', 'x-examples'];
const schemaKeys = Object.keys(fieldsOf('schema')).filter((key) => !ownFields.includes(key));
const simple = {
  ...Object.fromEntries(schemaKeys.map((key) => [key, fieldsOf('schema')[key] as Shape])),
  collectionFormat: 'text',
  'x-example': 'data',
  'x-examples': 'data',
} as const;

const fields: Partial<Record<Kind, Record<string, Shape>>> = {
  document: {
    ...shared,
    host: 'text',
    basePath: 'text',
    definitions: { map: 'schema' },
    securityDefinitions: { map: 'securityScheme' },
  },
  operation: shared,
  parameter: simple,
  header: simple,
  response: { schema: 'schema', examples: { map: 'data' }, 'x-examples': 'data' },
  securityScheme: { ...fieldsOf('flow'), flow: 'text' },
};

/** The shape of a field that only Swagger 2.0 has. */
export function swaggerShapeOf(kind: Kind, key: string): Shape | undefined {
  return getKey(fields[kind], key);
}

const flowNames: Record<string, string> = { application: 'clientCredentials', accessCode: 'authorizationCode' };
const styles: Record<string, string> = { ssv: 'spaceDelimited', pipes: 'pipeDelimited' };

/** Rewrites a bundled Swagger 2.0 document as OpenAPI 3.1. */
export function upgradeSwagger(context: Context, document: SpecNode): void {
  const { definitions, securityDefinitions } = take(document, ['swagger', 'definitions', 'securityDefinitions']);
  const { host, basePath = '', ...defaults } = take(document, ['host', 'basePath', ...Object.keys(shared)]);
  const serversFor = (schemes: Value | undefined): Value[] => serversAt(`${host}`, `${basePath}`, schemes);
  if (host || basePath) document.servers ??= host ? serversFor(defaults.schemes) : [{ url: basePath }];
  document.components = {
    ...(definitions && { schemas: definitions }),
    ...(securityDefinitions && { securitySchemes: securityDefinitions }),
  };
  for (const scheme of nodesOf(securityDefinitions)) {
    if (scheme.type === 'basic') Object.assign(scheme, { type: 'http', scheme: 'basic' });
    if (scheme.type !== 'oauth2') continue;
    const { flow = 'implicit', ...rest } = take(scheme, ['flow', 'authorizationUrl', 'tokenUrl', 'scopes']);
    scheme.flows = { [getKey(flowNames, `${flow}`) ?? `${flow}`]: { scopes: {}, ...rest } };
  }
  for (const item of [...nodesOf(document.paths), ...nodesOf(document.webhooks)]) {
    const inherited = splitParameters(context, item);
    for (const operation of methods.map((method) => item[method]).filter(isObject)) {
      const own = take(operation, Object.keys(shared));
      if (host && Array.isArray(own.schemes) && own.schemes.length > 0) operation.servers ??= serversFor(own.schemes);
      const { consumes, produces } = { ...defaults, ...own } as Record<string, string[] | undefined>;
      const body = requestBodyOf(context, [...inherited, ...splitParameters(context, operation)], consumes ?? []);
      if (body) operation.requestBody = body;
      for (const response of nodesOf(operation.responses)) upgradeResponse(context, response, produces ?? []);
    }
  }
}

/** Generators write an empty list of schemes, and authors a host with its scheme, or a base path with no slash. */
function serversAt(host: string, basePath: string, listed: Value | undefined): Value[] {
  const [, typed = 'https', name = ''] = /^(?:(\w+):\/\/)?(.*?)\/*$/s.exec(host) ?? [];
  const schemes = Array.isArray(listed) && listed.length > 0 ? listed : [typed];
  return (
    schemes
      .map((scheme) => `${scheme}`.toLowerCase())
      // Samples send credentials to the first server, so HTTPS leads.
      .sort((a, b) => Number(b === 'https') - Number(a === 'https'))
      .map((scheme) => ({ url: `${scheme}://${name}${basePath.replace(/^(?=[^/])/, '/')}` }))
  );
}

function placeOf(context: Context, node: SpecNode): Place {
  return context.places.get(node) ?? context.root.place;
}

/** Upgrades the parameters of a path or an operation, and takes out those that are its body. */
function splitParameters(context: Context, holder: SpecNode): SpecNode[] {
  const all = nodesOf(take(holder, ['parameters']).parameters);
  for (const parameter of all) if (parameter.in !== 'body') upgradeSimple(context, parameter);
  const inBody = all.filter((parameter) => parameter.in === 'body' || parameter.in === 'formData');
  if (inBody.length < all.length) holder.parameters = all.filter((parameter) => !inBody.includes(parameter));
  return inBody;
}

/** Moves a parameter's or a header's type and constraints into a schema. */
function upgradeSimple(context: Context, node: SpecNode): void {
  const { collectionFormat = 'csv', 'x-example': example } = take(node, ['collectionFormat', 'x-example']);
  const place = placeOf(context, node);
  const typed = { ...take(node, schemaKeys), ...(example !== undefined && { example }) };
  const schema = finishSchema(context, from(context, place, typed), place);
  node.schema ??= schema;
  Object.assign(node, namedExamples(take(node, ['x-examples'])['x-examples']));
  if (![schema.type].flat().includes('array')) return;
  const styled = node.in === 'query' || node.in === 'formData';
  if (!(styled ? ['csv', 'multi', ...Object.keys(styles)] : ['csv']).includes(`${collectionFormat}`)) {
    const message = `OpenAPI 3 has no style for "${collectionFormat}" here, so the samples join this list with commas.`;
    warn(context, 'spec-flaw', inside(place, 'collectionFormat'), message, 'Make it a string, with an example.');
  }
  if (!styled) return;
  Object.assign(node, {
    style: getKey(styles, `${collectionFormat}`) ?? 'form',
    explode: collectionFormat === 'multi',
  });
}

const isExampleObject = (value: Value): boolean => isObject(value) && ('value' in value || 'externalValue' in value);

function namedExamples(examples: Value | undefined): SpecNode {
  if (!isObject(examples)) return {};
  const entries = entriesOf<Value>(examples);
  return { examples: objectFrom(entries.map(([name, value]) => [name, isExampleObject(value) ? value : { value }])) };
}

function requestBodyOf(context: Context, parameters: SpecNode[], consumes: string[]): SpecNode | undefined {
  const body = parameters.findLast((parameter) => parameter.in === 'body');
  if (body) {
    const rest = { ...body };
    const taken = take(rest, ['name', 'in', 'schema', 'x-example', 'x-examples', ...schemaKeys]);
    const content = contentOf(consumes, { schema: taken.schema ?? {} }, taken['x-example'], taken['x-examples']);
    return from(context, placeOf(context, body), { ...rest, content });
  }
  const form = [...new Map(parameters.map((parameter) => [`${parameter.name}`, parameter]))];
  if (form.length === 0) return undefined;
  const properties = objectFrom(
    form.map(([name, field]): [string, SpecNode] => {
      const { schema, ...rest } = field;
      take(rest, ['name', 'in', 'required', 'style', 'explode', 'allowEmptyValue', 'examples']);
      return [name, from(context, placeOf(context, field), { ...(schema as SpecNode), ...rest })];
    }),
  );
  const required = form.filter(([, field]) => field.required).map(([name]) => name);
  const styled = form
    .filter(([, field]) => field.style)
    .map(([name, field]) => [name, take({ ...field }, ['style', 'explode'])]);
  const types = consumes.filter((type) => /^multipart\/|x-www-form-urlencoded/.test(type));
  const hasFile = Object.values(properties).some((schema) => schema.format === 'binary');
  if (types.length === 0) types.push(hasFile ? 'multipart/form-data' : 'application/x-www-form-urlencoded');
  const schema = { type: 'object', properties, ...(required.length > 0 && { required }) };
  const content = contentOf(types, { schema, ...(styled.length > 0 && { encoding: Object.fromEntries(styled) }) });
  return { ...(required.length > 0 && { required: true }), content };
}

function upgradeResponse(context: Context, response: SpecNode, produces: string[]): void {
  for (const header of nodesOf(response.headers)) upgradeSimple(context, header);
  const { schema, examples, 'x-examples': named } = take(response, ['schema', 'examples', 'x-examples']);
  const types = [...(schema ? produces : []), ...Object.keys(examples ?? {})];
  if (schema ?? examples ?? named) response.content = contentOf(types, schema ? { schema } : {}, examples, named);
}

/** The media types of a map whose keys all are such. A name may have a slash too: `Create/update`. */
function typesIn(value: Value | undefined): string[] {
  const keys = isObject(value) ? Object.keys(value) : [];
  return keys.every((key) => /^(\*|application|audio|font|image|message|model|multipart|text|video)\//i.test(key))
    ? keys
    : [];
}

/** `example` and `named` are each for all media types, or a map by type. Under a type, `named` may be one value. */
function contentOf(types: string[], media: SpecNode, example?: Value, named?: Value): SpecNode {
  const all = new Set([...types, ...typesIn(example), ...typesIn(named)]);
  return Object.fromEntries(
    [...(all.size > 0 ? all : ['application/json'])].map((type) => {
      const [one, several] = [example, named].map((given) =>
        isObject(given) && Object.keys(given).every((key) => all.has(key)) ? getKey(given, type) : given,
      );
      const members = isObject(several) ? Object.values(several) : [];
      const isNamed = members.length > 0 && (several === named || members.every(isExampleObject));
      const value = one === undefined ? several : one;
      return [type, { ...media, ...(isNamed ? namedExamples(several) : value !== undefined && { example: value }) }];
    }),
  );
}
