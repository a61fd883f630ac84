import { parameterExamplesOf } from '../example/parameter.ts';
import { keyword, shapeOf } from '../example/shape.ts';
import {
  entriesOf,
  keysOf,
  type OpenApiDocument,
  type OperationEntry,
  type Parameter,
  type Response,
  resolveRef,
  textOfValue,
} from '../openapi.ts';
import { describeBodies } from './bodies.ts';
import type { Call, CallParameter } from './call.ts';
import { controlFor, summaryOf } from './fields.ts';
import { isJsonText } from './json.ts';
import { describeSecurity, occupies } from './security.ts';
import { describeServers } from './servers.ts';

/** Settles all that the document says about calling one operation. */
export function describeCall(document: OpenApiDocument, entry: OperationEntry): Call {
  const security = describeSecurity(document, entry);
  const bodies = describeBodies(document, entry);
  const parameters = [...entry.parameters, ...undeclared(entry)]
    .filter((parameter) => !security.flat().some((credential) => occupies(credential, parameter)))
    .filter((parameter) => parameter.in !== 'header' || !/^content-(type|length)$/i.test(parameter.name))
    .map((parameter) => describeParameter(document, parameter));
  return {
    method: entry.method.toUpperCase(),
    path: entry.path,
    servers: describeServers(entry.servers),
    parameters,
    bodies,
    security,
    accept: acceptOf(document, entry),
  };
}

/** A `{name}` in the path that the author forgot to declare still needs a value. */
function undeclared({ path, parameters }: OperationEntry): Parameter[] {
  const names = new Set(Array.from(path.matchAll(/\{([^{}]+)\}/g), (match) => match[1] ?? ''));
  const missing = [...names].filter((name) => !parameters.some((one) => one.in === 'path' && one.name === name));
  return missing.map((name) => ({ name, in: 'path' }));
}

function describeParameter(document: OpenApiDocument, parameter: Parameter): CallParameter {
  const { name, style, explode, allowReserved } = parameter;
  const [contentType, media] = entriesOf(parameter.content)[0] ?? [];
  const shape = shapeOf(document, [parameter.schema ?? media?.schema ?? {}]);
  const control = controlFor(document, shape);
  const required = parameter.in === 'path' || parameter.required === true;
  const [example] = parameterExamplesOf(document, parameter);
  let { value } = example;
  if (example.sampled && parameter.in === 'path' && value === 'string') value = name.toUpperCase();
  if (typeof value === 'string') {
    // Authors often write the example as it looks in the URL.
    if (control.input === 'list' && !contentType && !style?.endsWith('Delimited')) value = value.split(',');
    else if (control.input === 'json' && isJsonText(value)) value = JSON.parse(value);
  }
  const sent = required || (!example.sampled && !parameter.deprecated && value !== null);
  return {
    name,
    in: parameter.in,
    required,
    ...control,
    input: contentType && control.input === 'list' ? 'json' : control.input.startsWith('file') ? 'text' : control.input,
    description: summaryOf(parameter.description ?? keyword(shape, 'description')),
    style,
    explode,
    allowReserved,
    contentType,
    value: sent ? value : undefined,
    hint: control.hint ?? (control.input === 'json' ? textOfValue(value) : undefined),
  };
}

/** The media type to ask for, unless a success can only be plain JSON. */
function acceptOf(document: OpenApiDocument, { operation }: OperationEntry): string | undefined {
  const success = entriesOf(operation.responses).find(([status]) => status.startsWith('2'))?.[1];
  const types = success ? keysOf(resolveRef<Response>(document, success).content ?? {}) : [];
  if (types.length === 1 && types[0]?.startsWith('application/json')) return undefined;
  return types.find((type) => type === 'application/json') ?? types.find((type) => !type.includes('*'));
}
