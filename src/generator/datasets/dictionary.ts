import { lazy } from '../../shared/memo.ts';
import type { DictionaryEntry } from '../../theme/model/datasets.ts';
import type { Linker } from '../content.ts';
import type { Embed } from '../markdown/document.ts';
import { code, literal, table } from '../markdown/write.ts';
import { segmentOf, uniqueIn } from '../openapi/anchors.ts';
import type { EmbedContext, Embedded } from '../openapi/tables/context.ts';
import { mentionOperation, operationList } from '../openapi/tables/operations.ts';
import { labelsFor } from '../openapi/twin/context.ts';
import { toCsv } from './csv.ts';
import { inventoryOf, pathOf, typeOf } from './inventory.ts';
import { entityUrl } from './links.ts';
import { type Word, wordsOf } from './words.ts';

/** Without a linker, it has no URLs. */
function entryOf(word: Word, anchor: string, context: EmbedContext, linker?: Linker): DictionaryEntry {
  return {
    anchor,
    name: word.name,
    datasets: [...word.datasets],
    free: word.free,
    places: Array.from(word.places, ([entity, fields]) => ({
      entity: entity.name,
      url: linker && entityUrl(context, entity, linker),
      fields: fields.map((field) => ({
        name: pathOf(field),
        type: typeOf(field.schema),
        datasets: field.datasets,
        url: linker && entityUrl(context, entity, linker, field),
      })),
    })),
    operations: Array.from(word.returnedBy, (call) => mentionOperation(call, linker)),
    filters: Array.from(word.filters, (call) => mentionOperation(call, linker, word.name)),
    inputs: Array.from(word.inputs, ([call, path]) => mentionOperation(call, linker, path)),
  };
}

const signatures = (operations: DictionaryEntry['operations']): string[] =>
  operations.map(({ method, path }) => `${method} ${path}`);

function toJson(entries: DictionaryEntry[]): string {
  const fields = entries.map(({ name, datasets, places, operations, filters, inputs }) => ({
    name,
    datasets,
    entities: places.flatMap(({ entity, fields }) =>
      fields.map((field) => ({ entity, path: field.name, type: field.type, datasets: field.datasets })),
    ),
    operations: signatures(operations),
    filters: signatures(filters),
    inputs: signatures(inputs),
  }));
  return `${JSON.stringify({ fields }, null, 2)}\n`;
}

/** One row for each place that has a field, which is what a spreadsheet's own filters need. */
function toRows(entries: DictionaryEntry[]): string[][] {
  const rows = entries.flatMap(({ name, places, operations, filters, inputs }) => [
    ...places.flatMap(({ entity, fields }) =>
      fields.map((field) => [name, 'entity', entity, field.name, field.type, field.datasets.join(', ')]),
    ),
    ...signatures(operations).map((operation) => [name, 'operation', operation, '', '', '']),
    ...signatures(filters).map((operation) => [name, 'filter', operation, '', '', '']),
    ...signatures(inputs).map((operation) => [name, 'input', operation, '', '', '']),
  ]);
  return [['field', 'kind', 'where', 'path', 'type', 'datasets'], ...rows];
}

const columns = [
  'search.field',
  'datasets.dataset',
  'datasets.entities',
  'datasets.operations',
  'datasets.filters',
  'datasets.inputs',
] as const;

function toMarkdown(entries: DictionaryEntry[], strings: Record<string, string>): string {
  const rows = entries.map(({ name, datasets, free, places, operations, filters, inputs }) => [
    code(name),
    literal([...datasets, ...(free && datasets.length > 0 ? ['–'] : [])].join(', ')),
    literal(places.map((place) => place.entity).join(', ')),
    operationList(operations),
    operationList(filters),
    operationList(inputs),
  ]);
  return table(labelsFor(strings, columns), rows);
}

const files = { json: 'datasets/fields.json', csv: 'datasets/fields.csv' };

/** `::fields`: every field name, with each entity, operation and filter that has it. */
export function embedDictionary(_embed: Embed, context: EmbedContext): Embedded {
  const { specs, published, taken } = context;
  const words = wordsOf(inventoryOf(specs, published));
  const anchors = words.map(({ name }) => uniqueIn(taken, `field-${segmentOf(name)}`));
  const entries = (linker?: Linker): DictionaryEntry[] =>
    words.map((word, at) => entryOf(word, anchors[at] ?? '', context, linker));
  const unlinked = lazy(entries);
  return {
    diagnostics: [],
    content: {
      anchors,
      references: [],
      downloads: [
        { path: files.json, content: () => toJson(unlinked()) },
        { path: files.csv, content: () => toCsv(toRows(unlinked())) },
      ],
      search: () =>
        words.flatMap(({ name, places, datasets }, at) => {
          const text = [[...datasets], [...places.keys()].map((entity) => entity.name)].flat().join(', ');
          return places.size > 0 ? { anchor: anchors[at] ?? '', kind: 'field', title: name, text } : [];
        }),
      view: (linker) => ({
        type: 'fields',
        entries: entries(linker),
        jsonUrl: linker.url(`/${files.json}`),
        csvUrl: linker.url(`/${files.csv}`),
      }),
      markdown: (_, strings) => toMarkdown(unlinked(), strings),
    },
  };
}
