import { remember } from '../../shared/memo.ts';
import { layersOf, type WalkedField } from '../../shared/schema/index.ts';
import { entitiesOf } from './entities.ts';
import { type Call, compare, type Entity, type Inventory } from './inventory.ts';

/** A field name, and everything that has it. */
export interface Word {
  name: string;
  datasets: Set<string>;
  /** Whether some entity or response has it with no dataset. */
  free: boolean;
  places: Map<Entity, WalkedField[]>;
  returnedBy: Set<Call>;
  filters: Set<Call>;
  /** Each with the path of the field in its body. */
  inputs: Map<Call, string>;
}

/** A field that holds entities takes their datasets. In an envelope it has none, and in an entity it is listed there. */
function holdsEntities({ spec }: Call, field: WalkedField): boolean {
  const entities = entitiesOf(spec.original);
  return layersOf(field.schema).some((layer) => layer.names.some((name) => entities.includes(name)));
}

export function wordsOf({ entities, calls }: Inventory): Word[] {
  const words = new Map<string, Word>();
  const wordFor = (name: string): Word =>
    remember(words, name, (): Word => {
      return {
        name,
        datasets: new Set(),
        free: false,
        places: new Map(),
        returnedBy: new Set(),
        filters: new Set(),
        inputs: new Map(),
      };
    });
  const noteDatasets = ({ name, datasets }: WalkedField): void => {
    const word = wordFor(name);
    word.free ||= datasets.length === 0;
    for (const dataset of datasets) word.datasets.add(dataset);
  };
  for (const entity of entities) {
    for (const field of entity.fields) {
      noteDatasets(field);
      remember(wordFor(field.name).places, entity, (): WalkedField[] => []).push(field);
    }
  }
  for (const call of calls) {
    for (const field of call.fields) {
      if (field.datasets.length === 0 || !holdsEntities(call, field)) noteDatasets(field);
      wordFor(field.name).returnedBy.add(call);
    }
    for (const field of call.inputs) remember(wordFor(field.name).inputs, call, () => field.names.join('.'));
    for (const parameter of call.entry.parameters)
      if (parameter.in === 'query') wordFor(parameter.name).filters.add(call);
  }
  return [...words.values()].sort((a, b) => compare(a.name, b.name));
}
