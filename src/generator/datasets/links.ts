import type { WalkedField } from '../../shared/schema/index.ts';
import type { Linker } from '../content.ts';
import { segmentOf } from '../openapi/anchors.ts';
import { type ApiSpec, schemaAddress } from '../openapi/index.ts';
import type { EmbedContext } from '../openapi/tables/context.ts';
import { type Entity, inventoryOf, pathOf } from './inventory.ts';

/** A link to an entity, or to one of its fields. A spec with no route has none to give. */
export function schemaUrl(spec: ApiSpec, name: string, linker: Linker, field?: WalkedField): string | undefined {
  const definition = spec.settings.route === undefined ? undefined : spec.definitions.component(name);
  const address = definition && schemaAddress(spec, definition, field && pathOf(field));
  return address && linker.url(address.route, address.fragment);
}

/** An entity's place in a reference, or else in the first guide that embeds it. */
export function entityUrl(
  { specs, published }: EmbedContext,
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
    return spec !== undefined && inventoryOf(specs, published).entityOf(spec, entity.name) === entity;
  };
  const guide = linker.embeddingGuides().find(({ anchors, specIds }) => anchors.includes(id) && specIds.some(hasIt));
  const own = `${id}/${field?.path}`;
  return guide && linker.url(guide.route, field && guide.anchors.includes(own) ? own : id);
}
