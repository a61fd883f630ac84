import {
  getKey,
  isRef,
  listOperations,
  type OpenApiDocument,
  type OperationEntry,
  pathOfPointer,
  resolveRef,
  type SecurityRequirement,
  type Value,
  valueAt,
} from '../../../shared/openapi.ts';
import { variableNames } from '../../../shared/request/path.ts';
import { reviewExtensions } from '../../../shared/sandbox/review.ts';
import { type Diagnostic, error, warning } from '../../diagnostics.ts';
import { suggest } from '../../nearest.ts';
import type { Locator } from './origins.ts';
import { literalOf } from './schema.ts';
import type { SpecNode } from './walk.ts';

/** Finds the flaws that only show in the whole document, and mends those whose meaning is clear. */
export function reviewDocument(document: OpenApiDocument, locate: Locator): Diagnostic[] {
  const operations = listOperations(document);
  for (const entry of operations) typeExamples(document, entry);
  return [
    ...loops(document, locate),
    ...reviewExtensions(document).map(({ path, message, remedy }) =>
      warning('sandbox-extension', locate(path), message, remedy),
    ),
    ...repeatedIds(operations, locate),
    ...operations.flatMap((entry) => (entry.kind === 'path' ? pathParameters(entry, locate) : [])),
    ...unknownSchemes(document, document.security, [], locate),
    ...operations.flatMap(({ operation, at }) => unknownSchemes(document, operation.security, at, locate)),
  ];
}

/** Components that are only references, and never reach a definition. */
function loops(document: OpenApiDocument, locate: Locator): Diagnostic[] {
  const sound = new Set<unknown>();
  return Object.entries(document.components ?? {}).flatMap(([section, members]) =>
    Object.entries(section.startsWith('x-') ? {} : (members ?? {})).flatMap(([name, member]) => {
      const seen = new Set<unknown>();
      let current: unknown = member;
      while (isRef(current) && !seen.has(current) && !sound.has(current)) {
        seen.add(current);
        current = valueAt(document, pathOfPointer(current.$ref));
      }
      for (const step of seen) sound.add(step);
      const at = ['components', section, name];
      if (!seen.has(current)) return [];
      return [error('ref-loop', locate(at), `"${name}" only refers back to itself.`, 'Point it at a definition.')];
    }),
  );
}

function repeatedIds(operations: OperationEntry[], locate: Locator): Diagnostic[] {
  const first = new Map<string, OperationEntry>();
  return operations.flatMap((entry) => {
    const id = entry.operation.operationId;
    if (id === undefined) return [];
    const other = first.get(id);
    if (!other) {
      first.set(id, entry);
      return [];
    }
    const { file, line } = locate([...other.at, 'operationId']);
    const message = `The operationId "${id}" is also that of ${other.method.toUpperCase()} ${other.path} (${file}:${line}).`;
    const at = locate([...entry.at, 'operationId']);
    return [warning('duplicate-operation-id', at, message, 'Give each operation its own id.')];
  });
}

function pathParameters({ path, parameters, operation, at }: OperationEntry, locate: Locator): Diagnostic[] {
  const used = variableNames(path, parameters);
  const declared = parameters.filter((parameter) => parameter.in === 'path').map((parameter) => parameter.name);
  const undeclared = [...used].filter((name) => !declared.includes(name));
  for (const name of undeclared) {
    operation.parameters ??= [];
    operation.parameters.push({ name, in: 'path', required: true, schema: { type: 'string' } });
  }
  const flaw = (message: string, remedy: string): Diagnostic => warning('path-parameter', locate(at), message, remedy);
  return [
    ...undeclared.map((name) =>
      flaw(`{${name}} in ${path} is not declared.`, `Add a parameter "${name}" with "in: path".`),
    ),
    ...declared
      .filter((name) => !used.has(name))
      .map((name) =>
        flaw(
          `The path parameter "${name}" is not in ${path}.`,
          suggest(name, used, 'Add it to the path, or remove it.'),
        ),
      ),
  ];
}

function unknownSchemes(
  document: OpenApiDocument,
  security: SecurityRequirement[] | undefined,
  at: string[],
  locate: Locator,
): Diagnostic[] {
  const schemes = document.components?.securitySchemes ?? {};
  return (security ?? []).flatMap((requirement, index) =>
    Object.keys(requirement)
      .filter((name) => !getKey(schemes, name))
      .map((name) => {
        const remedy = suggest(name, Object.keys(schemes), 'Define it under "components.securitySchemes".');
        const place = locate([...at, 'security', `${index}`, name]);
        return warning('unknown-security-scheme', place, `No security scheme is named "${name}".`, remedy);
      }),
  );
}

/** A parameter's example stands beside its schema, which may be behind a reference. */
function typeExamples(document: OpenApiDocument, { pathItem, operation }: OperationEntry): void {
  for (const listed of [...(pathItem.parameters ?? []), ...(operation.parameters ?? [])]) {
    const parameter = (isRef(listed) ? valueAt(document, pathOfPointer(listed.$ref)) : listed) as SpecNode | undefined;
    if (!parameter?.schema) continue;
    const schema = resolveRef(document, parameter.schema as SpecNode);
    if ('example' in parameter) parameter.example = literalOf(parameter.example as Value, schema);
    for (const example of Object.values(parameter.examples ?? {}) as SpecNode[]) {
      if ('value' in example) example.value = literalOf(example.value as Value, schema);
    }
  }
}
