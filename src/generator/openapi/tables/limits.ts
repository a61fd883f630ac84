import { remember } from '../../../shared/memo.ts';
import type { OperationEntry } from '../../../shared/openapi.ts';
import { schemasOf } from '../../../shared/openapi.ts';
import {
  annotation,
  choicesOf,
  factsOf,
  layersOf,
  type MergedSchema,
  showValue,
} from '../../../shared/schema/index.ts';
import type { Allowed, LimitRow } from '../../../theme/model/datasets.ts';
import { format } from '../../../theme/strings/format.ts';
import type { Linker } from '../../content.ts';
import { error } from '../../diagnostics.ts';
import type { Embed } from '../../markdown/document.ts';
import { code, literal, table } from '../../markdown/write.ts';
import { suggest } from '../../nearest.ts';
import { findSpec, isFault } from '../lookup.ts';
import type { ApiSpec } from '../spec.ts';
import { labelsFor } from '../twin/context.ts';
import type { EmbedContext, Embedded } from './context.ts';
import { fieldsOf, mentionOperation, operationList, operationsIn, requestSchemas } from './operations.ts';

type Limit = Pick<LimitRow, 'default' | 'allowed'>;

function range(least?: string, most?: string, above?: string, below?: string): string[] {
  if (least && most) return [least === most ? least : `${least}${/^-/.test(most) ? ' – ' : '–'}${most}`];
  return [least && `≥ ${least}`, above && `> ${above}`, most && `≤ ${most}`, below && `< ${below}`].flatMap(
    (bound) => bound || [],
  );
}

function limitOf(schema: MergedSchema): Limit {
  const facts = new Map(factsOf(schema).map(({ label, values }) => [label as string, values[0]]));
  const of = (...labels: string[]): string[] => range(...labels.map((label) => facts.get(label)));
  const items = layersOf(schema).at(-1) ?? schema;
  const choices = choicesOf(items)?.map(({ value }) => showValue(value, items));
  const allowed: Allowed[] = [
    { kind: 'value', values: choices ?? of('minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum') },
    { kind: 'items', values: of('minItems', 'maxItems') },
    { kind: 'length', values: of('minLength', 'maxLength') },
  ];
  // "Not empty" is no limit worth a row.
  const limits = allowed.filter(({ kind, values }) => values.length > 0 && (kind === 'value' || values[0] !== '≥ 1'));
  const initial = annotation(schema, 'default');
  const isList = Array.isArray(initial) && initial.length > 0;
  return {
    default: isList ? initial.map((item) => showValue(item, items)).join(', ') : facts.get('default'),
    allowed: limits,
  };
}

/** The parameters outside the path, then the fields of the body. */
function inputsOf({ original }: ApiSpec, entry: OperationEntry): [string, MergedSchema][] {
  const parameters = entry.parameters.flatMap(({ name, schema, in: place }): [string, MergedSchema][] =>
    schema && place !== 'path' ? [[name, schemasOf(original).merge(schema)]] : [],
  );
  const fields = requestSchemas(original, entry).flatMap(fieldsOf);
  return [...parameters, ...fields.map((field): [string, MergedSchema] => [field.names.join('.'), field.schema])];
}

function gather(spec: ApiSpec): Map<string, (Limit & { entries: Set<OperationEntry> })[]> {
  const byName = new Map<string, Map<string, Limit & { entries: Set<OperationEntry> }>>();
  for (const entry of operationsIn(spec.original)) {
    for (const [name, schema] of inputsOf(spec, entry)) {
      const limit = limitOf(schema);
      if (limit.default === undefined && limit.allowed.length === 0) continue;
      const variants = remember(byName, name, () => new Map());
      remember(variants, JSON.stringify(limit), () => ({ ...limit, entries: new Set() })).entries.add(entry);
    }
  }
  return new Map(
    Array.from(byName, ([name, variants]) => [
      name,
      [...variants.values()].sort((a, b) => b.entries.size - a.entries.size),
    ]),
  );
}

function toMarkdown(rows: LimitRow[], strings: Record<string, string>): string {
  const allowed = ({ kind, values }: Allowed): string => {
    const range = values.map(code).join(', ');
    return kind === 'value' ? range : format(literal(strings[`datasets.${kind}`] ?? ''), { range });
  };
  const cells = rows.map((row) => [
    code(row.name),
    row.default === undefined ? '' : code(row.default),
    row.allowed.map(allowed).join('; '),
    operationList(row.operations),
  ]);
  return table(
    labelsFor(strings, ['datasets.parameter', 'datasets.default', 'datasets.allowed', 'datasets.operations']),
    cells,
  );
}

/** `::limits{spec names}`: the defaults and ranges of a spec's inputs, one row for each distinct set. */
export function embedLimits(embed: Embed, { specs }: EmbedContext): Embedded {
  const spec = findSpec(specs, embed.attributes.spec, embed);
  if (isFault(spec)) return { diagnostics: [spec] };
  const limits = gather(spec);
  const names = [...new Set(embed.attributes.names?.split(/[\s,]+/).filter(Boolean) ?? limits.keys())];
  const rows = (linker?: Linker): LimitRow[] =>
    names.flatMap((name) =>
      (limits.get(name) ?? []).map(({ entries, ...limit }) => ({
        name,
        ...limit,
        operations: Array.from(entries, (entry) => mentionOperation({ spec, entry }, linker, name)),
      })),
    );
  return {
    diagnostics: names
      .filter((name) => !limits.has(name))
      .map((name) => {
        const message = `No parameter "${name}" in the spec "${spec.id}" has a default or a limit.`;
        return error('invalid-embed', embed, message, suggest(name, limits.keys(), 'Remove it from "names".'));
      }),
    content: {
      anchors: [],
      references: [],
      downloads: [],
      // The reference's own parameters are what search should find.
      search: () => [],
      view: (linker) => ({ type: 'limits', rows: rows(linker) }),
      markdown: (_, strings) => toMarkdown(rows(), strings),
    },
  };
}
