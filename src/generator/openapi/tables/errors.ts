import { remember } from '../../../shared/memo.ts';
import type { DocumentExtensions } from '../../../shared/openapi/extensions.ts';
import {
  type Example,
  type OpenApiDocument,
  type OperationEntry,
  pathOfPointer,
  type Response,
  resolveRef,
  responsesOf,
  textOfValue,
  valueAt,
} from '../../../shared/openapi.ts';
import type { ErrorRow } from '../../../theme/model/datasets.ts';
import type { Linker } from '../../content.ts';
import { parseDescription } from '../../markdown/description.ts';
import type { Embed } from '../../markdown/document.ts';
import { code, literal, table } from '../../markdown/write.ts';
import { uniqueIn } from '../anchors.ts';
import { findSpec, isFault } from '../lookup.ts';
import type { ApiSpec } from '../spec.ts';
import { labelsFor } from '../twin/context.ts';
import type { EmbedContext, Embedded } from './context.ts';
import { mentionOperation, operationList, operationsIn } from './operations.ts';

type Fault = Omit<ErrorRow, 'operations' | 'anchor'>;

/** Where error bodies usually keep the two, for a spec or a body that `x-error-fields` does not cover. */
const usualKeys = { type: ['type', 'code', 'error'], message: ['message', 'detail', 'title', 'error_description'] };

function partOf(document: OpenApiDocument, body: unknown, part: keyof typeof usualKeys): string | undefined {
  const pointer = (document as DocumentExtensions)['x-error-fields']?.[part];
  const paths = [
    ...(typeof pointer === 'string' ? [pathOfPointer(pointer)] : []),
    ...usualKeys[part].map((key) => [key]),
  ];
  const value = paths
    .map((path) => valueAt(body, path))
    .find((found) => found !== undefined && typeof found !== 'object');
  return value === undefined ? undefined : textOfValue(value);
}

function faultsOf(document: OpenApiDocument, status: string, response: Response): Fault[] {
  const examples = Object.values(response.content ?? {}).flatMap((media): Example[] => [
    ...Object.values(media.examples ?? {}).map((example) => resolveRef<Example>(document, example)),
    ...(media.example === undefined ? [] : [{ value: media.example }]),
  ]);
  return (examples.length > 0 ? examples : [{}]).map(({ summary, value, dataValue }: Example) => ({
    status,
    type: partOf(document, value ?? dataValue, 'type'),
    message: partOf(document, value ?? dataValue, 'message'),
    when: summary ?? response.description ?? '',
  }));
}

function gather(spec: ApiSpec, embed: Embed): (Fault & { entries: Set<OperationEntry> })[] {
  const rows = new Map<string, Fault & { entries: Set<OperationEntry> }>();
  for (const entry of operationsIn(spec.document)) {
    for (const [status, response] of responsesOf(spec.document, entry.operation)) {
      for (const fault of /^[45d]/.test(status) ? faultsOf(spec.document, status, response) : []) {
        const key = JSON.stringify([status, fault.type, fault.message ?? fault.when]);
        const plain = (): string => parseDescription(fault.when, embed, spec).text;
        remember(rows, key, () => ({ ...fault, when: plain(), entries: new Set<OperationEntry>() })).entries.add(entry);
      }
    }
  }
  return [...rows.values()].sort((a, b) => a.status.localeCompare(b.status, 'en') || b.entries.size - a.entries.size);
}

const columns = ['datasets.status', 'twin.type', 'twin.message', 'datasets.when', 'datasets.operations'] as const;

/** `::errors{spec}`: each error that a spec documents, once. */
export function embedErrors(embed: Embed, { specs, taken }: EmbedContext): Embedded {
  const spec = findSpec(specs, embed.attributes.spec, embed);
  if (isFault(spec)) return { diagnostics: [spec] };
  const faults = gather(spec, embed).map((fault) => ({ ...fault, anchor: uniqueIn(taken, `error-${fault.status}`) }));
  const rows = (linker?: Linker): ErrorRow[] =>
    faults.map(({ entries, ...fault }) => ({
      ...fault,
      operations: Array.from(entries, (entry) => mentionOperation({ spec, entry }, linker)),
    }));
  const cells = ({ status, type, message, when, operations }: ErrorRow): string[] => [
    status,
    type ? code(type) : '',
    literal(message ?? ''),
    literal(when),
    operationList(operations),
  ];
  return {
    diagnostics: [],
    content: {
      anchors: faults.map(({ anchor }) => anchor),
      references: [],
      downloads: [],
      search: () =>
        faults.map(({ anchor, status, type, message, when }) => ({
          anchor,
          kind: 'response',
          title: `${status} ${message ?? ''}`.trim(),
          context: type,
          text: when,
        })),
      view: (linker) => ({ type: 'errors', rows: rows(linker) }),
      markdown: (_, strings) => table(labelsFor(strings, columns), rows().map(cells)),
    },
  };
}
