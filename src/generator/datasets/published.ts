import { type OperationEntry, pathOfPointer } from '../../shared/openapi.ts';
import type { Definition } from '../../shared/schema/index.ts';
import type { Embed } from '../markdown/document.ts';
import type { ApiSpec } from '../openapi/index.ts';
import { reachedFrom } from '../openapi/read/usage.ts';
import { operationsIn } from '../openapi/tables/operations.ts';
import { entitiesOf, formNames } from './entities.ts';

/** What pages show of a spec: all of one that has a route, and else what `embeds` name and what that leads to. */
export function publishedParts(
  spec: ApiSpec,
  embeds: Embed[],
  firstId: string,
): { entities: Definition[]; operations: OperationEntry[] } {
  const { original } = spec;
  const [entities, operations] = [entitiesOf(original), operationsIn(original)];
  const given = (name: string): Embed['attributes'][] =>
    embeds.flatMap((embed) =>
      embed.name === name && (embed.attributes.spec ?? firstId) === spec.id ? [embed.attributes] : [],
    );
  const isEmbeddedWhole = (): boolean => given('reference').length > 0 && spec.contents().layout === 'single';
  if (spec.settings.route !== undefined || isEmbeddedWhole()) return { entities, operations };

  const shown = operations.filter(({ operation, at }) =>
    given('operation').some(({ id, pointer }) =>
      pointer ? `${pathOfPointer(pointer)}` === `${at}` : id && id === operation.operationId,
    ),
  );
  const names = [
    ...given('schema').map(({ name }) => name),
    ...given('forms').flatMap((one) => formNames(original, one)),
  ];
  const pointers = [
    ...given('schema').map(({ pointer }) => pointer),
    ...names.map((name) => spec.definitions.component(name ?? '')?.pointer),
  ];
  const reached = reachedFrom(original, [pointers, ...shown.map(({ operation }) => operation)]);
  return { entities: entities.filter(({ pointer }) => reached.has(pointer)), operations: shown };
}
