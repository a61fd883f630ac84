// What a spec says, found with none of Gatefold's code, so that a fault in its reader cannot hide itself.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parse } from 'yaml';

const methods = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query'];
const parsed = new Map();
const fileOf = new WeakMap();

function load(file) {
  if (!parsed.has(file)) {
    const text = readFileSync(file, 'utf8').replace(/^\ufeff/, '');
    const root = file.endsWith('.json') ? JSON.parse(text) : parse(text, { merge: true, maxAliasCount: -1 });
    const mark = (value) => {
      if (typeof value !== 'object' || value === null || fileOf.has(value)) return;
      fileOf.set(value, file);
      Object.values(value).forEach(mark);
    };
    mark(root);
    parsed.set(file, root);
  }
  return parsed.get(file);
}

function targetOf(node) {
  const [name, pointer = ''] = node.$ref.split('#').map(decodeURIComponent);
  const root = load(name ? resolve(dirname(fileOf.get(node)), name) : fileOf.get(node));
  const keys = pointer.split('/').slice(1);
  return keys.reduce((value, key) => value?.[key.replaceAll('~1', '/').replaceAll('~0', '~')], root);
}

const follow = (node) => (typeof node?.$ref === 'string' ? follow(targetOf(node)) : node);
const isPublic = (node) => node && !node['x-internal'] && !follow(node)?.['x-internal'];

/** The public members of a map or list, with references followed. */
const members = (map) =>
  Object.entries(follow(map) ?? {}).flatMap(([key, value]) => (isPublic(value) ? [[key, follow(value)]] : []));

function isFlagged(schema, flag) {
  if (!schema || schema[flag]) return Boolean(schema);
  return typeof schema.$ref === 'string'
    ? isFlagged(targetOf(schema), flag)
    : (schema.allOf ?? []).some((part) => isFlagged(part, flag));
}

/** Adds the names of a schema's fields at every depth. `hidden` is the flag of those that this direction lacks. */
function addFields(schema, hidden, names, seen) {
  if (typeof schema !== 'object' || !isPublic(schema) || seen.has(schema)) return;
  seen.add(schema);
  const fields = Object.entries(schema.properties ?? {}).filter(
    ([, field]) => isPublic(field) && !isFlagged(field, hidden),
  );
  for (const [name] of fields) names.add(name);
  const inner = [
    typeof schema.$ref === 'string' && targetOf(schema),
    fields.map(([, field]) => field),
    Object.values(schema.patternProperties ?? {}),
    ['items', 'prefixItems', 'additionalProperties', 'allOf', 'oneOf', 'anyOf', 'then', 'else'].flatMap(
      (key) => schema[key],
    ),
  ];
  for (const part of inner.flat()) addFields(part, hidden, names, seen);
}

function describe(path, method, item, operation, kind) {
  const fields = new Set();
  const seen = { readOnly: new Set(), writeOnly: new Set() };
  const addBodies = (holder, hidden) => {
    for (const media of [holder, ...members(holder?.content).map(([, one]) => one)]) {
      for (const schema of [media?.schema, media?.itemSchema]) addFields(schema, hidden, fields, seen[hidden]);
    }
  };
  // The API sends the body of a webhook or a callback, and receives its response.
  const [sent, received] = kind === 'path' ? ['readOnly', 'writeOnly'] : ['writeOnly', 'readOnly'];
  const parameters = [...members(item.parameters), ...members(operation.parameters)].map(([, parameter]) => parameter);
  const responses = members(operation.responses).filter(([status]) => !status.startsWith('x-'));
  for (const holder of [...parameters, follow(operation.requestBody)]) addBodies(holder, sent);
  for (const [, response] of responses) addBodies(response, received);
  return {
    kind,
    path,
    method: method.toUpperCase(),
    parameters: parameters.filter((parameter) => parameter.in !== 'body').map(({ name }) => `${name}`),
    statuses: responses.map(([status]) => status),
    headers: responses.flatMap(([, response]) => members(response.headers).map(([name]) => name)),
    fields: [...fields],
    callbacks: members(operation.callbacks).flatMap(([, callback]) => operationsIn(callback, 'callback')),
  };
}

function operationsIn(items, kind) {
  return members(items).flatMap(([path, item]) => {
    const own = [...members(item).filter(([key]) => methods.includes(key)), ...members(item.additionalOperations)];
    return own.map(([method, operation]) => describe(path, method, item, operation, kind));
  });
}

/** Every public operation of a spec, with the names that its documentation must show. */
export function expectedOperations(file) {
  const root = load(file);
  // Of an overload's query, only the pairs are sent. The rest is shown as a fragment.
  const overloads = operationsIn(root['x-ms-paths'], 'path').map((operation) => {
    const [path, ...terms] = operation.path.split(/[?&]/);
    const isSent = (term) => term.includes('=') && !term.startsWith('_overload=');
    const joined = (mark, list) => (list.length > 0 ? mark + list.join('&') : '');
    const labels = terms.filter((term) => !isSent(term));
    return { ...operation, path: path + joined('?', terms.filter(isSent)) + joined('#', labels) };
  });
  return [
    ...operationsIn(root.paths, 'path'),
    ...overloads,
    ...operationsIn(root.webhooks ?? root['x-webhooks'], 'webhook'),
  ];
}
