import { examplesOf, parameterExamplesOf } from '../../../shared/example/index.ts';
import { remember } from '../../../shared/memo.ts';
import {
  entriesOf,
  type Header,
  isObject,
  type MediaType,
  type OpenApiDocument,
  type OperationEntry,
  objectFrom,
  pathOfPointer,
  pointerTo,
  type Response,
  resolveRef,
  responsesOf,
  setKey,
  valueAt,
} from '../../../shared/openapi.ts';
import { isKind, type Shape, shapeOfField, shapeOfMember } from '../read/grammar.ts';
import { type ApiSpec, cached } from '../spec.ts';

/** The sandbox accepts any value for schemas beyond the nearest so many, which keeps a densely linked spec small. */
const mostParts = 150;

const prose =
  /^(description|summary|title|externalDocs|tags|callbacks|links|servers|x-codeSamples|x-gatefold-release)$/;

function mapValues<From, To>(
  map: Record<string, From> | undefined,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return objectFrom(entriesOf(map).map(([key, value]) => [key, change(value, key)]));
}

/** A response with examples in place of its schemas, which may reach the whole document. */
function answerOf(document: OpenApiDocument, response: Response, status: string): Response {
  const withExample = ({ schema, itemSchema, ...rest }: MediaType, type: string): MediaType => {
    if (rest.examples || rest.example !== undefined) return rest;
    const example = examplesOf(document, type, { schema, itemSchema }, 'response', status)[0];
    return /json/.test(type) ? { example: example?.value as MediaType['example'] } : { example: example?.text };
  };
  const headers =
    response.headers &&
    mapValues(response.headers, (listed): Header => {
      const header = resolveRef<Header>(document, listed);
      const [{ value, sampled }] = parameterExamplesOf(document, header);
      return sampled ? header : { ...header, schema: undefined, example: value as Header['example'] };
    });
  return { ...response, headers, content: response.content && mapValues(response.content, withExample) };
}

const answersOf = cached((_spec, _response: Response) => new Map<string, Response>());

/** A document with one operation and what it refers to, and no prose. */
export function sliceFor(spec: ApiSpec, entry: OperationEntry): OpenApiDocument {
  const { document } = spec;
  const moved = new Map<string, string[]>();
  const keep = (pointer: string): string | undefined => {
    const path = pathOfPointer(pointer);
    const component = path[0] === 'components' && path.length === 3;
    if (!moved.has(pointer) && (moved.size < mostParts || path[1] !== 'schemas')) {
      moved.set(pointer, component ? path : ['components', 'schemas', `part.${moved.size}`]);
    }
    const place = moved.get(pointer);
    return place && pointerTo(place);
  };
  const copy = (node: unknown, shape: Shape): unknown => {
    const kind = shape === 'schemaOrFlag' ? 'schema' : shape;
    if (typeof kind === 'object' && 'list' in kind)
      return (node as unknown[] | undefined)?.map((item) => copy(item, kind.list));
    if (!isObject(node)) return node;
    if (typeof kind === 'object') return mapValues(node, (member, key) => copy(member, shapeOfMember(kind, key)));
    if (!isKind(kind)) return node;
    const kept: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(node)) {
      if (key === '$ref') kept[key] = keep(String(value));
      else if (key === 'mapping' && isObject(value)) kept[key] = mapValues(value, (target) => keep(String(target)));
      else if (!prose.test(key)) setKey(kept, key, copy(value, shapeOfField(kind, key)));
    }
    return kept;
  };
  const responses = responsesOf(document, entry.operation).map(([status, response]): [string, Response] => [
    status,
    remember(answersOf(spec, response), status, () => answerOf(document, response, status)),
  ]);
  const { parameters, security } = entry;
  const operation = copy({ ...entry.operation, parameters, security, responses: objectFrom(responses) }, 'operation');
  const schemes = entriesOf(document.components?.securitySchemes).filter(([name]) =>
    security.some((one) => Object.hasOwn(one, name)),
  );
  const components: Record<string, Record<string, unknown>> = {
    securitySchemes: objectFrom(schemes.map(([name, { description, flows, ...scheme }]) => [name, scheme])),
  };
  // The map grows as the loop copies, so the nearest parts come first.
  for (const [pointer, [, group = '', name = '']] of moved) {
    components[group] ??= {};
    const { map: shape } = shapeOfField('components', group) as { map: Shape };
    setKey(components[group], name, copy(valueAt(document, pathOfPointer(pointer)), shape));
  }
  const pathItem = entry.at.slice(2).reduceRight((inner, key) => ({ [key]: inner }), operation);
  return {
    openapi: document.openapi,
    info: { title: document.info.title, version: document.info.version },
    'x-rate-limit': document['x-rate-limit'],
    'x-error-fields': document['x-error-fields'],
    paths: { [entry.path]: pathItem },
    components,
  } as OpenApiDocument;
}
