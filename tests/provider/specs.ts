import Ajv from 'ajv/dist/2020.js';
import config from '../../site.config.ts';
import { documentOf, readSpec } from '../../src/generator/openapi/read/index.ts';
import { openFolder } from '../../src/generator/sources/folder.ts';
import { pointerTo, resolveRef } from '../../src/shared/openapi.ts';
import { repository } from '../support/site.ts';
import { plainValue } from '../support/values.ts';

const { read } = openFolder(repository.replace(/[\\/]$/, ''), []);

/** The provider's specs by id, bundled as the build reads them. */
export const specs = {};
for (const [id, { file }] of Object.entries(config.specs)) {
  specs[id] = documentOf(await readSpec(file, { read, variables: config.variables }));
}

const validators = new Map();

/** What ajv finds wrong with a value, for a schema of a document. */
export function misfits(document, schema, value) {
  if (!validators.has(document)) {
    const ajv = new Ajv({ strict: false, allErrors: true, validateSchema: false });
    validators.set(document, ajv.addSchema({ components: plainValue(document.components) }, 'spec'));
  }
  const anchored = JSON.parse(JSON.stringify(plainValue(schema)).replaceAll('"$ref":"#', '"$ref":"spec#'));
  const validate = validators.get(document).compile(anchored);
  return validate(plainValue(value)) ? [] : validate.errors.map((one) => `${one.instancePath} ${one.message}`);
}

export const named = (name) => ({ $ref: pointerTo(['components', 'schemas', name]) });

function partsOf(document, schema) {
  const own = resolveRef(document, schema);
  return [own, ...(own.allOf ?? []).flatMap((member) => partsOf(document, member))];
}

/** Every field under a schema by its dotted path, with its keywords, `required` and its inherited `dataset`. */
export function fieldsOf(document, schema, prefix = '', inherited = undefined) {
  const parts = partsOf(document, schema);
  const dataset = parts.find((part) => 'x-dataset' in part)?.['x-dataset'] ?? inherited;
  const items = parts.find((part) => part.items)?.items;
  if (items) return fieldsOf(document, items, prefix, dataset);
  const required = parts.flatMap((part) => part.required ?? []);
  const fields = {};
  for (const [name, member] of parts.toReversed().flatMap((part) => Object.entries(part.properties ?? {}))) {
    const merged = Object.assign({}, ...partsOf(document, member).toReversed());
    fields[prefix + name] = { ...merged, required: required.includes(name), dataset: merged['x-dataset'] ?? dataset };
    Object.assign(fields, fieldsOf(document, member, `${prefix}${name}.`, dataset));
  }
  return fields;
}
