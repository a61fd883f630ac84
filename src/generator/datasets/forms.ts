import { schemasOf, stringifyJson } from '../../shared/openapi.ts';
import type { WalkedField } from '../../shared/schema/index.ts';
import type { FormField, FormRow, FormsView } from '../../theme/model/datasets.ts';
import type { Linker } from '../content.ts';
import { error } from '../diagnostics.ts';
import type { Embed } from '../markdown/document.ts';
import { code, literal, table } from '../markdown/write.ts';
import { embedApi } from '../openapi/index.ts';
import { findSchema, findSpec, isFault } from '../openapi/lookup.ts';
import type { EmbedContext, Embedded } from '../openapi/tables/context.ts';
import { compareForms, type Pair, plainType, valuesOf } from './differences.ts';
import { formNames, mergeDefinition } from './entities.ts';
import { inventoryOf } from './inventory.ts';
import { toJsonSchema } from './json-schema.ts';
import { schemaUrl } from './links.ts';

/** The allowed values are part of the type only where they are the difference. */
function cellOf(field: WalkedField | undefined, other: WalkedField | undefined): FormField | undefined {
  if (!field) return undefined;
  const values = valuesOf(field);
  const spelt = other && values.length > 0 && `${values.toSorted()}` !== `${valuesOf(other).sort()}`;
  return {
    type: spelt ? values.join(' | ') : plainType(field.schema),
    required: field.required,
    datasets: field.datasets,
  };
}

function toMarkdown(
  { api, feed, differences, schemaUrl }: Omit<FormsView, 'fields'>,
  strings: Record<string, string>,
): string {
  const say = (key: string): string => literal(strings[key] ?? '');
  const cell = (field?: FormField): string =>
    field ? `${code(field.type)}${field.required ? `, ${say('datasets.required')}` : ''}` : '–';
  const datasetsOf = (row: FormRow): string[] => [
    ...new Set([row.api, row.feed].flatMap((one) => one?.datasets ?? [])),
  ];
  const marked = differences.some((row) => datasetsOf(row).length > 0);
  const rows = differences.map((row) => [
    code(row.path),
    cell(row.api),
    cell(row.feed),
    ...(marked ? [literal(datasetsOf(row).join(', '))] : []),
  ]);
  const head = [
    say('search.field'),
    `${say('datasets.api')} (${literal(api.name)})`,
    `${say('datasets.feed')} (${literal(feed.name)})`,
    ...(marked ? [say('datasets.dataset')] : []),
  ];
  const comparison = rows.length > 0 ? table(head, rows) : say('datasets.same');
  return `${comparison}\n\n**${say('datasets.feedFields')}** [JSON Schema](${schemaUrl})`;
}

/** `::forms{spec api feed}`: an entity's two forms side by side. With `x-feed-of`, either name is enough. */
export function embedForms(embed: Embed, { specs, published, taken }: EmbedContext): Embedded {
  const spec = findSpec(specs, embed.attributes.spec, embed);
  if (isFault(spec)) return { diagnostics: [spec] };
  const { original } = spec;
  const [apiName, feedName] = formNames(original, embed.attributes);
  const feed = feedName === undefined ? undefined : findSchema(spec, feedName, embed);
  if (feed && isFault(feed)) return { diagnostics: [feed] };
  if (!feed || apiName === undefined) {
    const remedy = 'Give both "api" and "feed", or mark the feed form with x-feed-of.';
    return { diagnostics: [error('invalid-embed', embed, '::forms needs the names of two schemas.', remedy)] };
  }
  const api = findSchema(spec, apiName, embed);
  if (isFault(api)) return { diagnostics: [api] };

  const schema = { ...embed, name: 'schema', attributes: { spec: spec.id, name: feed.name, example: '' } };
  const { content: fields, diagnostics } = embedApi(schema, specs, taken);
  const path = `schemas/${spec.id}/${feed.name.replace(/[^\p{L}\p{N}_.-]/gu, '_')}.schema.json`;

  const comparison = (linker: Linker): Omit<FormsView, 'fields'> => {
    // A spec with a route may gather this one, and so have the entity's page.
    const home = inventoryOf(specs, published).entityOf(spec, api.name)?.spec ?? spec;
    const rowOf = (pair: Pair): FormRow => {
      const cell = cellOf(pair.api, pair.feed);
      return {
        path: pair.path,
        api: cell && { ...cell, url: schemaUrl(home, api.name, linker, pair.api) },
        feed: cellOf(pair.feed, pair.api),
      };
    };
    const { differences, shared } = compareForms(mergeDefinition(original, api), mergeDefinition(original, feed));
    return {
      type: 'forms',
      api: { name: api.name, url: schemaUrl(home, api.name, linker) },
      feed: { name: feed.name },
      differences: differences.map(rowOf),
      shared: shared.map(rowOf),
      schemaUrl: linker.url(`/${path}`),
    };
  };
  const download = (): string =>
    `${stringifyJson(toJsonSchema(spec.document, schemasOf(spec.document).component(feed.name) ?? feed), 2)}\n`;

  return {
    diagnostics,
    content: {
      anchors: fields?.anchors ?? [],
      references: fields?.references ?? [],
      downloads: [{ path, content: download }],
      search: () => fields?.search() ?? [],
      view: (linker) => ({ ...comparison(linker), fields: fields?.view(linker) }),
      markdown: (linker, strings) =>
        `${toMarkdown(comparison(linker), strings)}\n\n${fields?.markdown(linker, strings) ?? ''}`,
    },
  };
}
