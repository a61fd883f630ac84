// Finds where the subject of a change is described today. One that is gone leads to what held it, or nowhere.
import { type Change, otherOperations } from '../../../shared/changes.ts';
import type { OperationMention } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import { fieldSteps, labelOf, operationKey } from '../../diff/labels.ts';
import { segmentOf } from '../../openapi/anchors.ts';
import { type ApiSpec, operationAddress, schemaAddress } from '../../openapi/index.ts';
import { cached } from '../../openapi/spec.ts';

const itemsOf = cached(
  (spec) => new Map(spec.contents().operations.map((item) => [operationKey(labelOf(item.entry)), item])),
);

function operationUrl(specs: ApiSpec[], label: string, inputs: string[], linker: Linker): string | undefined {
  for (const spec of specs) {
    const item = spec.settings.route === undefined ? undefined : itemsOf(spec).get(operationKey(label));
    const address = item && [...inputs, ''].map((names) => operationAddress(spec, item, names)).find(Boolean);
    if (address) return linker.url(address.route, address.fragment);
  }
  return undefined;
}

function schemaUrl(specs: ApiSpec[], name: string, names: string, linker: Linker): string | undefined {
  for (const spec of specs) {
    const definition = spec.settings.route === undefined ? undefined : spec.definitions.component(name);
    const address = definition && (schemaAddress(spec, definition, names) ?? schemaAddress(spec, definition));
    if (address) return linker.url(address.route, address.fragment);
  }
  const id = `schema/${segmentOf(name)}`;
  const isMeant = (given: string | undefined): boolean => specs.some((spec) => spec.id === (given ?? spec.id));
  const guide = linker.embeddingGuides().find(({ anchors, specIds }) => anchors.includes(id) && specIds.some(isMeant));
  return guide && linker.url(guide.route, guide.anchors.includes(`${id}/${names}`) ? `${id}/${names}` : id);
}

export function linksOf(
  change: Change,
  all: Map<string, ApiSpec>,
  linker: Linker,
): { url?: string; operations: OperationMention[] } {
  const named = change.specs?.flatMap((id) => all.get(id) ?? []) ?? [];
  // A spec may have had another id when the change was recorded.
  const specs = named.length > 0 ? named : [...all.values()];
  const { part, name = '', field } = change;
  const steps = fieldSteps(field);
  const isParameter = !/^(schema|body|response|operation|webhook|callback)$/.test(part);
  const inputs = part === 'schema' ? [] : [(isParameter ? [name, ...steps] : steps).join('.'), name].filter(Boolean);
  const operations = otherOperations(change).map((label) => {
    const [method = '', ...path] = label.split(' ');
    return { method, path: path.join(' '), url: operationUrl(specs, label, inputs, linker) };
  });
  const [only, second] = change.operations;
  if (part === 'schema') return { url: schemaUrl(specs, name, steps.join('.'), linker), operations };
  return { url: only && !second ? operationUrl(specs, only, inputs, linker) : undefined, operations };
}
