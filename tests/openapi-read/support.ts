import { documentOf, locator, readSpec, validateSpec } from '../../src/generator/openapi/read/index.ts';
import { stringifyJson } from '../../src/shared/openapi.ts';

export const head = (version = '3.0.3') => `openapi: ${version}\ninfo: {title: Records, version: '1'}\n`;

/** Reads `main.yaml` from `{ path: text }`, through JSON as the cache does. */
export async function read(files, variables = {}) {
  const all = typeof files === 'string' ? { 'main.yaml': files } : files;
  const readFile = (file) =>
    Object.hasOwn(all, file)
      ? { text: all[file] }
      : { problem: `"${file}" does not exist.`, remedy: 'Add it.', absent: true };
  const spec = JSON.parse(JSON.stringify(await readSpec(Object.keys(all)[0], { read: readFile, variables })));
  const document = documentOf(spec);
  const brief = (diagnostics) => diagnostics.map((one) => `${one.severity} ${one.file}:${one.line} ${one.message}`);
  return {
    spec,
    document,
    schemas: document?.components?.schemas,
    json: document && stringifyJson(document),
    diagnostics: spec.diagnostics,
    faults: brief(spec.diagnostics),
    locate: locator(spec, readFile),
    validate: async () => brief(await validateSpec(spec, readFile)),
  };
}
