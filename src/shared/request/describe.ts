import { parameterExamplesOf } from '../example/parameter.ts';
import { perPart } from '../memo.ts';
import type { OperationExtensions, ParameterRule } from '../openapi/extensions.ts';
import {
  entriesOf,
  formOf,
  keysOf,
  methodOf,
  type OpenApiDocument,
  type OperationEntry,
  type Parameter,
  type Response,
  resolveRef,
  textOfValue,
} from '../openapi.ts';
import { annotation } from '../schema/index.ts';
import { isJsonText, parseJson } from '../schema/json.ts';
import { describeBodies } from './bodies.ts';
import type { Call, CallParameter } from './call.ts';
import { controlFor, summaryOf } from './fields.ts';
import { keepsReserved, stepsOf } from './path.ts';
import { describeSecurity, occupies } from './security.ts';
import { describeServers } from './servers.ts';

interface Described {
  parameter: CallParameter;
  /** Whether its author gave it an example worth showing. */
  exemplified: boolean;
}

/** More optional parameters than this, in one place, are filters that nobody sends together. */
const mostOptional = 2;

/** An optional parameter with a longer example would bury the rest of the sample. */
const longestOptional = 120;

const describeOnce = perPart(describeParameter);

/** Gathers all that the document says about calling one operation. */
export function describeCall(document: OpenApiDocument, entry: OperationEntry): Call {
  const security = describeSecurity(document, entry);
  const bodies = describeBodies(document, entry);
  const described = entry.parameters
    .filter((parameter) => !security.flat().some((credential) => occupies(credential, parameter)))
    .filter((parameter) => parameter.in !== 'header' || !/^content-(type|length)$/i.test(parameter.name))
    .map((parameter) => withSteps(describeOnce(document, parameter), stepsOf(entry.path, parameter)));
  const sent = sentByDefault(described, (entry.operation as OperationExtensions)['x-parameter-rules']);
  const parameters = described.map(({ parameter }) =>
    sent.has(parameter) ? parameter : { ...parameter, value: undefined },
  );
  return {
    method: methodOf(entry),
    path: entry.path,
    servers: describeServers(entry.servers),
    parameters,
    bodies,
    security,
    accept: acceptOf(document, entry),
  };
}

/** The required parameters, the optional ones with examples (the first alone, if they are many), and what a rule asks. */
function sentByDefault(described: Described[], rules: ParameterRule[] = []): Set<CallParameter> {
  const all = described.map(({ parameter }) => parameter);
  const sent = new Set(all.filter((parameter) => parameter.required));
  for (const place of ['query', 'querystring', 'header', 'cookie']) {
    const optional = described.filter(
      (one) => one.exemplified && one.parameter.in === place && !one.parameter.required,
    );
    for (const { parameter } of optional.length > mostOptional ? optional.slice(0, 1) : optional) sent.add(parameter);
  }
  const has = (name: string): boolean => [...sent].some((parameter) => parameter.name === name);
  for (const { anyOf, when } of Array.isArray(rules) ? rules : []) {
    if (!Array.isArray(anyOf) || anyOf.some(has) || (when !== undefined && !has(when))) continue;
    const first = all.find((parameter) => parameter.name === anyOf[0]);
    if (first) sent.add(first);
  }
  return sent;
}

/** A path parameter that holds slashes keeps them, and its sample has the steps that the server expects. */
function withSteps(described: Described, steps: string[] | undefined): Described {
  if (!steps) return described;
  const { parameter, exemplified } = described;
  const value = exemplified || steps.length === 1 ? parameter.value : steps.join('/').replace(/\*+/g, 'ID');
  return { exemplified, parameter: { ...parameter, allowReserved: true, value } };
}

function describeParameter(document: OpenApiDocument, parameter: Parameter): Described {
  const { name, style, explode } = parameter;
  const [contentType, media] = entriesOf(parameter.content)[0] ?? [];
  const merged = formOf(document, parameter.schema ?? media?.schema);
  const control = controlFor(merged);
  const required = parameter.in === 'path' || parameter.required === true;
  const [example] = parameterExamplesOf(document, parameter);
  let { value } = example;
  if (example.sampled && parameter.in === 'path' && value === 'string') value = name.toUpperCase();
  if (typeof value === 'string') {
    // Authors often write the example as it looks in the URL.
    if (control.input === 'list' && !contentType && !style?.endsWith('Delimited')) value = value.split(',');
    else if (control.input === 'json' && isJsonText(value)) value = parseJson(value);
  }
  const suggested = control.input === 'json' || (!example.sampled && control.input === 'text' && value !== null);
  const described: CallParameter = {
    name,
    in: parameter.in,
    required,
    ...control,
    input: contentType && control.input === 'list' ? 'json' : control.input.startsWith('file') ? 'text' : control.input,
    description: summaryOf(parameter.description ?? annotation(merged, 'description')),
    style,
    explode,
    allowReserved: keepsReserved(parameter) || undefined,
    contentType,
    value,
    hint: control.hint ?? (suggested ? textOfValue(value) : undefined),
  };
  const short = value !== null && textOfValue(value).length <= longestOptional;
  return { parameter: described, exemplified: !example.sampled && !parameter.deprecated && short };
}

/** The media type to ask for, unless a success can only be plain JSON. */
function acceptOf(document: OpenApiDocument, { operation }: OperationEntry): string | undefined {
  const success = entriesOf(operation.responses).find(([status]) => status.startsWith('2'))?.[1];
  const types = success ? keysOf(resolveRef<Response>(document, success).content ?? {}) : [];
  if (types.length === 1 && types[0]?.startsWith('application/json')) return undefined;
  return types.find((type) => type === 'application/json') ?? types.find((type) => !type.includes('*'));
}
