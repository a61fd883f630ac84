import { getKey, isObject, type OpenApiDocument, pathOfPointer, plainValue, valueAt } from '../../../shared/openapi.ts';
import { type Diagnostic, warning } from '../../diagnostics.ts';
import { suggest } from '../../nearest.ts';
import type { ReadFile } from '../../sources/read.ts';
import { specFiles } from './files.ts';
import { fieldsOf, type Kind, shapeOfField } from './grammar.ts';
import type { ReadSpec } from './index.ts';
import { locatorOf } from './origins.ts';
import { type SpecNode, walk, walkDocument } from './walk.ts';

interface Finding {
  path: string[];
  message: string;
  remedy: string;
}

interface SchemaError {
  instancePath: string;
  keyword: string;
  message: string;
  params: { allowedValues?: string[]; unevaluatedProperty?: string; propertyName?: string };
}

/**
 * Warns of what breaks OpenAPI's own rules. swagger-parser compiles those rules anew on every call, which costs more
 * than using them, so all specs are checked in one.
 */
export async function validateSpecs(specs: ReadSpec[], read: ReadFile): Promise<Diagnostic[]> {
  const files = specFiles(read);
  const documents = specs.map((spec) => spec.document);
  const broken = await brokenRules(documents);
  return specs.flatMap((spec, index) => {
    if (!spec.document) return [];
    const locate = locatorOf(spec.origins, files);
    return [...unknownKeys(spec.document), ...(broken[index] ?? [])].map(({ path, message, remedy }) =>
      warning('invalid-spec', locate(path), message, remedy),
    );
  });
}

/** JSON Schema allows any keyword, and these other objects are not OpenAPI's own. */
const openKinds: Kind[] = ['schema', 'callback', 'logo', 'codeSample', 'badge', 'tagGroup'];

function unknownKeys(document: OpenApiDocument): Finding[] {
  const findings: Finding[] = [];
  walkDocument(document, (node, kind, path) => {
    if (kind === 'schema') return false;
    if (openKinds.includes(kind) || '$ref' in node) return true;
    for (const key of Object.keys(node)) {
      if (key.startsWith('x-') || getKey(fieldsOf(kind), key)) continue;
      const remedy = suggest(key, Object.keys(fieldsOf(kind)), `Move it, or rename it to "x-${key}".`);
      findings.push({ path: [...path, key], message: `OpenAPI has no "${key}" here, so it is not shown.`, remedy });
    }
    return true;
  });
  return findings;
}

/** What OpenAPI 3.2 added. swagger-parser knows 3.1. */
const newerFields: Partial<Record<Kind, string[]>> = {
  server: ['name'],
  pathItem: ['query', 'additionalOperations'],
  components: ['mediaTypes'],
  response: ['summary'],
  mediaType: ['description', 'itemSchema', 'prefixEncoding', 'itemEncoding'],
  encoding: ['encoding', 'prefixEncoding', 'itemEncoding'],
  example: ['dataValue', 'serializedValue'],
  securityScheme: ['deprecated', 'oauth2MetadataUrl'],
};

/** A copy with only what the 3.1 rules speak of: no schemas, example data or unknown keys. */
function skeletonOf(document: OpenApiDocument): SpecNode {
  const newer = document.openapi.startsWith('3.2');
  const { paths, webhooks, components } = document;
  const skeleton = plainValue({ paths, webhooks, components: { ...components, schemas: {} } }) as SpecNode;
  walk(skeleton, 'document', (node, kind) => {
    for (const key of Object.keys(node)) {
      const shape = shapeOfField(kind, key);
      if (key === '$ref') continue;
      if (shape === 'any' || (newer && newerFields[kind]?.includes(key))) delete node[key];
      else if (shape === 'schema' || shape === 'data') node[key] = {};
    }
    // swagger-parser's copy of the rules misspells these two fields.
    if (kind === 'serverVariable') delete node.description;
    if (kind === 'link') delete node.server;
    // They also want text here, where OpenAPI allows any value.
    if (kind === 'link') delete node.parameters;
    if (!newer) return;
    if (kind === 'response' && !node.$ref) node.description ??= '';
    if (node.in === 'querystring') node.in = 'query';
    if (node.style === 'cookie') node.style = 'form';
    if (isObject(node.flows)) delete node.flows.deviceAuthorization;
  });
  return skeleton;
}

/** Gives the findings of each document. They travel as one, with their index at the start of each name. */
async function brokenRules(documents: (OpenApiDocument | undefined)[]): Promise<Finding[][]> {
  const findings = documents.map((): Finding[] => []);
  if (!documents.some(Boolean)) return findings;
  const joined = { openapi: '3.1.0', info: { title: '', version: '' }, paths: {}, webhooks: {}, components: {} };
  const homes = new Map<string, [number, string[]]>();
  for (const [index, document] of documents.entries()) {
    if (!document) continue;
    const skeleton = skeletonOf(document);
    const maps = Object.keys(skeleton.components ?? {}).filter((section) => getKey(fieldsOf('components'), section));
    for (const section of maps) (joined.components as SpecNode)[section] ??= {};
    for (const at of [['paths'], ['webhooks'], ...maps.map((section) => ['components', section])]) {
      for (const [name, member] of Object.entries(valueAt(skeleton, at) ?? {})) {
        if (at[0] === 'paths' && name.startsWith('x-')) continue;
        if (at[0] === 'paths' && !name.startsWith('/')) {
          findings[index]?.push({
            path: [...at, name],
            message: 'A path must start with "/".',
            remedy: 'Add the slash.',
          });
        }
        const alias = `${at[0] === 'paths' ? '/' : ''}${homes.size}`;
        homes.set(alias, [index, [...at, name]]);
        (valueAt(joined, at) as SpecNode)[alias] = member;
      }
    }
  }
  for (const [pointer, failure] of firstAtEachPlace(await schemaErrors(joined))) {
    const path = pathOfPointer(`#${pointer.replaceAll('%', '%25')}`);
    const depth = path[0] === 'components' ? 2 : 1;
    const home = homes.get(path[depth] ?? '');
    if (home) findings[home[0]]?.push(describe([...home[1], ...path.slice(depth + 1)], failure));
  }
  return findings;
}

async function schemaErrors(document: object): Promise<SchemaError[]> {
  const { default: SwaggerParser } = await import('@apidevtools/swagger-parser');
  try {
    await SwaggerParser.validate(document as never, {
      resolve: { external: false, file: false, http: false },
      dereference: { excludedPathMatcher: () => true },
    });
    return [];
  } catch (failure) {
    const { details } = failure as { details?: SchemaError[] };
    if (!details) throw failure;
    return details;
  }
}

/** One fault breaks several rules, and those of every object around it. The innermost says the most. */
function firstAtEachPlace(failures: SchemaError[]): Map<string, SchemaError> {
  const first = new Map<string, SchemaError>();
  const outer = new Set<string>();
  for (const failure of failures) {
    const { instancePath, keyword } = failure;
    if (keyword === 'if' || first.has(instancePath) || outer.has(instancePath)) continue;
    first.set(instancePath, failure);
    for (const { index } of instancePath.matchAll(/\//g)) outer.add(instancePath.slice(0, index));
  }
  return first;
}

function describe(path: string[], { message, params }: SchemaError): Finding {
  const { allowedValues, unevaluatedProperty: key } = params;
  if (key !== undefined) {
    const remedy = path.at(-1) === 'responses' ? 'Use a status such as 200, 4XX or default.' : 'Remove it.';
    return { path: [...path, key], message: `OpenAPI does not allow "${key}" here.`, remedy };
  }
  const name = /^\d\d?$/.test(path.at(-1) ?? '') ? `This item of "${path.at(-2)}"` : `"${path.at(-1)}"`;
  const remedy = allowedValues
    ? `Use one of ${allowedValues.join(', ')}.`
    : 'Correct it as the OpenAPI specification says.';
  return { path, message: `${name} ${message}.`, remedy };
}
