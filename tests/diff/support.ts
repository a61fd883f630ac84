import { diffSpecs } from '../../src/generator/diff/index.ts';
import { messageOf } from '../../src/generator/diff/words.ts';
import { documentOf, locator, readSpec } from '../../src/generator/openapi/read/index.ts';

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const json = (schema) => ({ content: { 'application/json': { schema } } });
export const ok = (schema) => ({ 200: { description: 'OK', ...json(schema) } });
export const spec = (parts) => ({ openapi: '3.1.0', info: { title: 'T', version: '1' }, paths: {}, ...parts });
export const taking = (schema, schemas = {}) =>
  spec({ paths: { '/a': { post: { requestBody: json(schema), responses: {} } } }, components: { schemas } });
export const giving = (schema, schemas = {}) =>
  spec({ paths: { '/a': { get: { responses: ok(schema) } } }, components: { schemas } });

function sideOf(root, others = {}) {
  const files = { 'api.json': root, ...others };
  const read = (file) => (files[file] ? { text: JSON.stringify(files[file], null, 1) } : { problem: file, remedy: '' });
  const result = readSpec('api.json', { read, variables: {} });
  if (!result.document) throw new Error(JSON.stringify(result.diagnostics));
  return { document: documentOf(result), locate: locator(result, read) };
}

/** `others` are further files of the new spec. */
export const diff = (old, now, others = {}) => diffSpecs(sideOf(old), sideOf(now, others), '2030-01-01');

export const lines = (...args) => diff(...args).map((change) => `${change.level}: ${messageOf(change)}`);
