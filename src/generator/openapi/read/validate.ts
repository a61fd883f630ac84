import { getKey, type OpenApiDocument, pathOfPointer, pointerTo } from '../../../shared/openapi.ts';
import { type Diagnostic, warning } from '../../diagnostics.ts';
import { suggest } from '../../nearest.ts';
import type { ReadFile } from '../../sources/read.ts';
import { specFiles } from './files.ts';
import { fieldsOf, type Kind } from './grammar.ts';
import type { ReadSpec } from './index.ts';
import { locatorOf } from './origins.ts';
import { walkDocument } from './walk.ts';

interface Finding {
  path: string[];
  message: string;
  remedy: string;
}

interface SchemaError {
  instancePath: string;
  keyword: string;
  message: string;
  params: { allowedValues?: string[]; unevaluatedProperty?: string };
}

/** Warns of what breaks OpenAPI's own rules. */
export async function validateSpec({ document, origins }: ReadSpec, read: ReadFile): Promise<Diagnostic[]> {
  if (!document) return [];
  const locate = locatorOf(origins, specFiles(read));
  // Both checks find an unknown key, and ours suggests the key that was meant.
  const unknown = unknownKeys(document);
  const reported = new Set(unknown.map(({ path }) => pointerTo(path)));
  const others = innermost(await schemaErrors(document)).filter(({ path }) => !reported.has(pointerTo(path)));
  return [...unknown, ...others].map(({ path, message, remedy }) =>
    warning('invalid-spec', locate(path), message, remedy),
  );
}

/** JSON Schema allows any keyword, and these other objects are not OpenAPI's own. */
const openKinds: Kind[] = ['schema', 'callback', 'logo', 'codeSample', 'badge', 'tagGroup'];

function unknownKeys(document: OpenApiDocument): Finding[] {
  const findings: Finding[] = [];
  walkDocument(document, (node, kind, path) => {
    if (openKinds.includes(kind) || '$ref' in node) return kind !== 'schema';
    for (const key of Object.keys(node)) {
      if (key.startsWith('x-') || getKey(fieldsOf(kind), key)) continue;
      const remedy = suggest(key, Object.keys(fieldsOf(kind)), `Move it, or rename it to "x-${key}".`);
      findings.push({ path: [...path, key], message: `OpenAPI has no "${key}" here, so it is not shown.`, remedy });
    }
    return true;
  });
  return findings;
}

/** swagger-parser supports OpenAPI up to 3.1.2, in a document that has paths or webhooks. */
async function schemaErrors(document: OpenApiDocument): Promise<SchemaError[]> {
  if (!/^3\.1\.[012]$/.test(document.openapi) || !(document.paths ?? document.webhooks)) return [];
  const SwaggerParser = require('@apidevtools/swagger-parser') as typeof import('@apidevtools/swagger-parser');
  // The reader has followed every reference already.
  const options = { resolve: { external: false }, dereference: { excludedPathMatcher: () => true } };
  return SwaggerParser.validate(document as never, options).then(
    () => [],
    (failure) => failure.details ?? Promise.reject(failure),
  );
}

/** Valid OpenAPI that swagger-parser refuses, since it has a draft of the 3.1 rules. */
const errata = /^#\/info\/license$|\/variables\/[^/]+\/description$|\/links\/[^/]+\/(server|parameters\/[^/]+)$/;

/** One fault breaks several rules, and those of every object around it. The innermost says the most. */
function innermost(failures: SchemaError[]): Finding[] {
  const explained = new Set<string>();
  return failures.flatMap((failure) => {
    const { instancePath, keyword, params } = failure;
    if (keyword === 'if' || explained.has(instancePath)) return [];
    for (const { index } of instancePath.matchAll(/\//g)) explained.add(instancePath.slice(0, index));
    if (params.unevaluatedProperty === undefined) explained.add(instancePath);
    const finding = describe(failure);
    return errata.test(pointerTo(finding.path)) || params.unevaluatedProperty?.startsWith('x-') ? [] : [finding];
  });
}

const keyRemedies = { responses: 'Use a status such as 200, 4XX or default.', paths: 'Start the path with "/".' };

function describe({ instancePath, message, params }: SchemaError): Finding {
  const { allowedValues, unevaluatedProperty: key } = params;
  const path = pathOfPointer(`#${instancePath.replaceAll('%', '%25')}`);
  const last = path.at(-1) ?? '';
  if (key !== undefined) {
    const remedy = getKey(keyRemedies, last) ?? 'Remove it.';
    return { path: [...path, key], message: `OpenAPI does not allow "${key}" here.`, remedy };
  }
  const name = /^\d\d?$/.test(last) ? `This item of "${path.at(-2)}"` : `"${last}"`;
  const remedy = allowedValues ? `Use one of ${allowedValues.join(', ')}.` : 'Correct it as OpenAPI says.';
  return { path, message: `${name} ${message}.`, remedy };
}
