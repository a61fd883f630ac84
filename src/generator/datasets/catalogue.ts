import { slug } from 'github-slugger';
import type { WalkedField } from '../../shared/schema/index.ts';
import type { CatalogueRow } from '../../theme/model/datasets.ts';
import type { Dataset } from '../../theme/model.ts';
import type { Linker } from '../content.ts';
import type { Embed } from '../markdown/document.ts';
import { code, literal, table } from '../markdown/write.ts';
import { uniqueIn } from '../openapi/anchors.ts';
import type { EmbedContext, Embedded } from '../openapi/tables/context.ts';
import { mentionOperation, operationList } from '../openapi/tables/operations.ts';
import { labelsFor } from '../openapi/twin/context.ts';
import { type Inventory, inventoryOf, pathOf } from './inventory.ts';
import { schemaUrl } from './links.ts';

function rowOf(dataset: Dataset & { anchor: string }, { entities, calls }: Inventory, linker: Linker): CatalogueRow {
  const gives = (field: WalkedField): boolean =>
    field.datasets.some((name) => name === dataset.name || dataset.variants.includes(name));
  return {
    ...dataset,
    entities: entities.flatMap(({ spec, name, fields }) => {
      const paths = new Set(fields.filter(gives).map(pathOf));
      // A field stands for those inside it.
      const outermost = [...paths].filter((path) => !paths.has(path.replace(/\.?[^.]*$/, '')));
      return paths.size > 0 ? { name, url: schemaUrl(spec, name, linker), fields: outermost } : [];
    }),
    operations: calls.filter((call) => call.fields.some(gives)).map((call) => mentionOperation(call, linker)),
  };
}

function toMarkdown(rows: CatalogueRow[], strings: Record<string, string>): string {
  const cells = rows.map(({ name, variants, description, entities, operations }) => [
    literal(variants.length > 0 ? `${name} (${variants.join(', ')})` : name),
    literal(description),
    entities.map((entity) => `${literal(entity.name)}: ${entity.fields.map(code).join(', ')}`).join('; '),
    operationList(operations),
  ]);
  return table(
    labelsFor(strings, ['datasets.dataset', 'datasets.description', 'datasets.entities', 'datasets.operations']),
    cells,
  );
}

/** `::datasets`: each dataset of the config, with what it gives. */
export function embedCatalogue(_embed: Embed, { specs, published, datasets, taken }: EmbedContext): Embedded {
  const anchored = datasets.map((dataset) => ({
    ...dataset,
    anchor: uniqueIn(taken, `dataset-${slug(dataset.name)}`),
  }));
  const rows = (linker: Linker): CatalogueRow[] =>
    anchored.map((dataset) => rowOf(dataset, inventoryOf(specs, published), linker));
  return {
    diagnostics: [],
    content: {
      anchors: anchored.map(({ anchor }) => anchor),
      references: [],
      downloads: [],
      search: () =>
        anchored.map(({ anchor, name, description, variants }) => ({
          anchor,
          title: name,
          text: `${description} ${variants.join(', ')}`.trim(),
        })),
      view: (linker) => ({ type: 'datasets', rows: rows(linker) }),
      markdown: (linker, strings) => toMarkdown(rows(linker), strings),
    },
  };
}
