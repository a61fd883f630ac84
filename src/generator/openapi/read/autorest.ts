// Azure's AutoRest, and TypeSpec's emitter for it, say in `x-ms-` extensions what Swagger 2.0 cannot.
import {
  entriesOf,
  isObject,
  methods,
  objectFrom,
  setKey,
  textOfValue,
  type Value,
  valueAt,
} from '../../../shared/openapi.ts';
import { unknownOrigin } from '../../../shared/request/servers.ts';
import { nodesOf, type SpecNode, take } from './walk.ts';

/** Rewrites a bundled document's extensions as the fields that mean the same. It runs before the Swagger upgrade. */
export function readAutoRest(document: SpecNode, swagger: boolean): void {
  for (const [typed, item] of entriesOf(take(document, ['x-ms-paths'])['x-ms-paths'] as SpecNode | undefined)) {
    const paths = (document.paths ?? {}) as SpecNode;
    const key = overloadKey(typed);
    setKey(paths, key in paths ? `${key}#overload` : key, item);
    document.paths = paths;
  }
  if (!swagger) return;
  const { 'x-ms-parameterized-host': host } = take(document, ['x-ms-parameterized-host']);
  if (isObject(host) && typeof host.hostTemplate === 'string') document.servers = [serverOf(document, host)];
  const version = (document.info as SpecNode | undefined)?.version;
  for (const item of nodesOf(document.paths)) {
    for (const operation of methods.map((method) => item[method]).filter(isObject)) {
      const parameters = [...nodesOf(item.parameters), ...nodesOf(operation.parameters)];
      addExamples(operation, parameters);
      // Azure refuses a call that does not name the spec's own version.
      const versioned = parameters.find((one) => one.name === 'api-version' && !one.enum && !one.default);
      if (versioned && /^\d/.test(`${version}`)) versioned['x-example'] ??= version as string;
    }
  }
}

/** Of `/a?comp=page&update`, only the pair is sent. The rest tells overloads apart, so it moves to a fragment. */
function overloadKey(typed: string): string {
  const [path, query = ''] = typed.split(/\?(.*)/s);
  const terms = query.split('&').filter(Boolean);
  const sent = terms.filter((term) => /^(?!_overload=).+=/.test(term));
  const labels = terms.filter((term) => !sent.includes(term));
  return `${path}${sent.length > 0 ? '?' : ''}${sent.join('&')}${labels.length > 0 ? '#' : ''}${labels.join('&')}`;
}

function serverOf({ schemes, basePath = '' }: SpecNode, host: SpecNode): SpecNode {
  const scheme = Array.isArray(schemes) && !schemes.includes('https') ? (schemes[0] ?? 'https') : 'https';
  const url = `${host.useSchemePrefix === false ? '' : `${scheme}://`}${host.hostTemplate}${basePath}`;
  const variables = nodesOf(host.parameters).map((parameter): [string, SpecNode] => {
    const name = textOfValue(parameter.name);
    const choices = Array.isArray(parameter.enum) ? parameter.enum.map(textOfValue) : undefined;
    // A made-up account name could be somebody's host, so a variable with no default stays unfilled.
    const [before = '', after = ''] = url.split(`{${name}}`);
    const isHost = /^(\w+:\/\/)?$/.test(before) && /^(\/|\{|$)/.test(after);
    const blank = isHost ? unknownOrigin.replace(before ? 'https://' : '', '') : `{${name}}`;
    const value = textOfValue(parameter.default ?? parameter['x-ms-client-default'] ?? choices?.[0] ?? blank);
    const { description } = parameter;
    return [
      name,
      { default: value, ...(choices && { enum: choices }), ...(typeof description === 'string' && { description }) },
    ];
  });
  return { url, variables: objectFrom(variables) };
}

/** Each of `x-ms-examples` is one whole exchange. The first gives the parameters, and all give named bodies. */
function addExamples(operation: SpecNode, parameters: SpecNode[]): void {
  const { 'x-ms-examples': given } = take(operation, ['x-ms-examples']);
  const exchanges = entriesOf(isObject(given) ? given : undefined);
  const named = (...path: string[]): [string, Value][] =>
    exchanges.flatMap(([name, exchange]): [string, Value][] => {
      const value = valueAt(exchange, path) as Value | undefined;
      return value === undefined ? [] : [[name, { value }]];
    });
  const add = (holder: SpecNode, examples: [string, Value][]): void => {
    if (examples.length > 0) holder['x-examples'] ??= objectFrom(examples);
  };
  for (const parameter of parameters) {
    const value = valueAt(exchanges[0]?.[1], ['parameters', `${parameter.name}`]) as Value | undefined;
    if (parameter.in === 'body') add(parameter, named('parameters', `${parameter.name}`));
    else if (value !== undefined) parameter['x-example'] ??= value;
  }
  for (const [status, response] of Object.entries(operation.responses ?? {})) {
    if (isObject(response)) add(response, named('responses', status, 'body'));
  }
}

/** The standard keywords for a schema's extensions, if it has any. */
export function autoRestKeywords(schema: SpecNode): SpecNode | undefined {
  const { 'x-ms-enum': choices, 'x-ms-mutability': uses } = schema;
  if (schema.format === 'file' && schema.type === 'object') return { type: 'string', format: 'binary' };
  if (!choices && !Array.isArray(uses)) return undefined;
  const described = nodesOf(isObject(choices) ? choices.values : undefined).filter((one) => one.description);
  const labels = objectFrom(described.map((one) => [textOfValue(one.value), one.description as Value]));
  return {
    ...(described.length > 0 && { 'x-enumDescriptions': labels }),
    ...(Array.isArray(uses) && !uses.includes('read') && { writeOnly: true }),
    ...(`${uses}` === 'read' && { readOnly: true }),
  };
}
