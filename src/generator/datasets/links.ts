import { perObject } from '../../shared/memo.ts';
import type { OperationEntry } from '../../shared/openapi.ts';
import type { WalkedField } from '../../shared/schema/index.ts';
import type { OperationMention } from '../../theme/model/datasets.ts';
import type { Linker } from '../content.ts';
import type { Address } from '../openapi/addresses.ts';
import { segmentOf } from '../openapi/anchors.ts';
import { type ApiSpec, operationAddress, schemaAddress } from '../openapi/index.ts';
import { type Entity, inventoryOf, pathOf } from './inventory.ts';

// Links into the references. A spec with no route has none to give.

const itemsOf = perObject(
  (spec: ApiSpec) => new Map(spec.contents().operations.map((item) => [`${item.entry.at}`, item])),
);
const componentsOf = perObject(
  (spec: ApiSpec) => new Map(spec.definitions.components().map((each) => [each.name, each])),
);

function urlOf(address: Address | undefined, linker: Linker): string | undefined {
  return address && linker.url(address.route, address.fragment);
}

/** With `input`, the link is to that parameter or body field. */
export function mentionOperation(
  { spec, entry }: { spec: ApiSpec; entry: OperationEntry },
  linker?: Linker,
  input?: string,
): OperationMention {
  const item = linker && spec.settings.route !== undefined ? itemsOf(spec).get(`${entry.at}`) : undefined;
  const address = item && (operationAddress(spec, item, input) ?? operationAddress(spec, item));
  return { method: entry.method.toUpperCase(), path: entry.path, url: linker && urlOf(address, linker) };
}

export function schemaUrl(spec: ApiSpec, name: string, linker: Linker, field?: WalkedField): string | undefined {
  const definition = spec.settings.route === undefined ? undefined : componentsOf(spec).get(name);
  return definition && urlOf(schemaAddress(spec, definition, field && pathOf(field)), linker);
}

/** An entity's place in a reference, or else in the first guide that embeds it. */
export function entityUrl(
  specs: Map<string, ApiSpec>,
  entity: Entity,
  linker: Linker,
  field?: WalkedField,
): string | undefined {
  const inReference = schemaUrl(entity.spec, entity.name, linker, field);
  if (inReference) return inReference;
  const id = `schema/${segmentOf(entity.name)}`;
  // Another spec may have another schema of that name.
  const hasIt = (specId: string | undefined): boolean => {
    const spec = specId === undefined ? entity.spec : specs.get(specId);
    return spec !== undefined && inventoryOf(specs).entityOf(spec, entity.name) === entity;
  };
  const guide = linker.embeddingGuides().find(({ anchors, specIds }) => anchors.includes(id) && specIds.some(hasIt));
  const own = `${id}/${field?.path}`;
  return guide && linker.url(guide.route, field && guide.anchors.includes(own) ? own : id);
}

/** The spec whose pages describe one of `spec`'s entities: itself, or one that gathers it. */
export function publishedIn(specs: Map<string, ApiSpec>, spec: ApiSpec, name: string): ApiSpec {
  return inventoryOf(specs).entityOf(spec, name)?.spec ?? spec;
}
