import { isObject, isRef, methods, type OpenApiDocument, type Schema } from '../../../shared/openapi.ts';
import type { SchemaFilter } from '../../../shared/schema/filter.ts';
import type { Kind } from './grammar.ts';
import { componentsOf } from './usage.ts';
import { type SpecNode, walkDocument } from './walk.ts';

export type HiddenTest = (value: unknown, kind?: Kind) => boolean;

/** Whether a part is marked, or has no meaning without parts that are. Answers are kept, since pruning follows. */
export function hiddenTest(
  document: OpenApiDocument,
  filter: SchemaFilter,
  rule: HiddenTest,
  internalTags: Set<string>,
): HiddenTest {
  const answers = new Map<unknown, boolean>();
  const components = componentsOf(document);
  const every = (members: unknown, kind: Kind): boolean => {
    const list = typeof members === 'object' ? Object.values(members ?? {}) : [];
    return list.length > 0 && list.every((member) => test(member, kind));
  };

  function needsInternalParts(node: SpecNode, kind: Kind | undefined): boolean {
    if (isRef(node)) return test(components.get(node.$ref), kind);
    if (kind === 'operation') {
      return Array.isArray(node.tags) && node.tags.length > 0 && node.tags.every((tag) => internalTags.has(`${tag}`));
    }
    if (kind === 'pathItem') {
      const own = methods.flatMap((method) => node[method] ?? []);
      return every([...own, ...Object.values(node.additionalOperations ?? {})], 'operation');
    }
    if (kind === 'callback') return every(node, 'pathItem');
    if (kind === 'requestBody') return every(node.content, 'mediaType');
    if (kind === 'parameter' || kind === 'header')
      return test(node.schema, 'schema') || every(node.content, 'mediaType');
    return kind === 'mediaType' && test(node.schema ?? node.itemSchema, 'schema');
  }

  function test(value: unknown, kind?: Kind): boolean {
    if (!isObject(value)) return false;
    if (!answers.has(value)) {
      answers.set(value, false);
      answers.set(value, rule(value) || filter.isHidden(value as Schema) || needsInternalParts(value, kind));
    }
    return answers.get(value) as boolean;
  }
  walkDocument(document, (node, kind) => void test(node, kind));
  return test;
}
