// Finds the guides that link to or embed what has changed, since their words may be out of date.

import type { Change } from '../../../shared/changes.ts';
import { perObject, remember } from '../../../shared/memo.ts';
import {
  decodePercents,
  listOperations,
  type OpenApiDocument,
  pathOfPointer,
  pointerTo,
  schemaHome,
  schemaNameOf,
} from '../../../shared/openapi.ts';
import { formNames } from '../../datasets/entities.ts';
import type { Location } from '../../diagnostics.ts';
import { labelOf } from '../../diff/labels.ts';
import { maySee, pageMarks } from '../../gate/marks.ts';
import type { Sources } from '../../load/sources.ts';
import type { Outline } from '../../markdown/document.ts';
import { routeStep } from '../../openapi/anchors.ts';
import { reachFinder } from '../../openapi/read/usage.ts';
import { planSite } from '../../plan.ts';
import type { Progress } from '../../progress.ts';
import { createSession } from '../../session.ts';
import { openCache } from '../../tasks/cache.ts';
import type { SiteSpecs } from './diff.ts';

export interface AffectedGuide extends Location {
  /** The changed operations and schemas that it mentions at this place. */
  names: string[];
}

interface Mention extends Location {
  spec?: string;
  /** An operation's id or pointer, or a schema's name. */
  name: string;
}

/** The links are read as typed, because one to something that is gone no longer resolves. */
function mentionsIn({ references, embeds, samples }: Outline, documents: OpenApiDocument[]): Mention[] {
  const linked = references.flatMap(({ url, file, line }): Mention[] => {
    const typed = decodePercents(url);
    const [, spec, name] = /^api:([^/]+)\/([^/]+)/.exec(typed) ?? [];
    const found = name ?? /[#/](?:operation|schema)s?\/([^/#?]+)/.exec(/^\w+:/.test(typed) ? '' : typed)?.[1];
    const pointer = /[#/](paths\/[^/]+\/\w+)/.exec(typed)?.[1];
    return found || pointer ? [{ spec, name: found ?? `#/${pointer}`, file, line }] : [];
  });
  const embedded = embeds.flatMap(({ name: kind, attributes, file, line }) => {
    const { spec, id, name, pointer } = attributes;
    const names = kind === 'forms' ? documents.flatMap((document) => formNames(document, attributes)) : [id, name];
    const pointed = pointer && (pointer.startsWith('#/components') ? pathOfPointer(pointer)[2] : pointer);
    return [...names, pointed].flatMap((one) => (one ? { spec, name: one, file, line } : []));
  });
  const sampled = samples.map(({ schema, file, line }) => ({
    name: schema.replace(/.*\//, '').replace(/\[\]$/, ''),
    file,
    line,
  }));
  return [...linked, ...embedded, ...sampled];
}

/** The guides of every set that the viewer sees today, without those of snapshots. */
export function todaysOutlines({ versions, guides, viewer }: Sources): Outline[] {
  const files = versions.flatMap(({ name, content, guides: paths }) =>
    name === undefined ? paths.map((path) => content + path) : [],
  );
  return files
    .flatMap((file) => guides.get(file)?.outline ?? [])
    .filter(({ frontMatter }) => maySee(viewer, pageMarks(frontMatter)));
}

const operationsByName = perObject(
  (document: OpenApiDocument) =>
    new Map(
      listOperations(document).flatMap((entry) => {
        const id = entry.operation.operationId;
        const names = [id, routeStep(new Set(), id ?? `${entry.method} ${entry.path}`), pointerTo(entry.at)];
        return names.map((name) => [name, labelOf(entry)] as const);
      }),
    ),
);

export async function affectedGuides(
  { root, pairs }: SiteSpecs,
  changes: Change[],
  audiences: string[],
  progress: Progress,
): Promise<AffectedGuide[]> {
  if (changes.length === 0) return [];
  const { plan } = await planSite(root, {
    session: createSession(openCache(root).entries),
    audiences,
    progress,
    include: { name: 'current' },
  });
  if (!plan) return [];
  const operations = new Set(changes.flatMap((change) => change.operations));
  const schemas = new Set(changes.flatMap(({ part, name }) => (part === 'schema' && name) || []));
  const documentsOf = (spec?: string): OpenApiDocument[] =>
    pairs.flatMap(({ id, old, now }) =>
      (spec ?? id) === id ? [old ?? [], now ?? []].flat().map((side) => side.document) : [],
    );
  /** The changed schemas that a named one leads to. */
  const changedBelow = perObject((document: OpenApiDocument) => {
    const [reach, found] = [reachFinder(document), new Map<string, string[]>()];
    const find = (name: string): string[] =>
      [...reach([[pointerTo([...schemaHome, name])]])]
        .flatMap((pointer) => schemaNameOf(pointer) ?? [])
        .filter((one) => schemas.has(one));
    return (name: string): string[] => remember(found, name, find);
  });
  const changedIn = ({ spec, name }: Mention): string[] =>
    documentsOf(spec).flatMap((document) => {
      const label = operationsByName(document).get(name);
      if (label !== undefined) return operations.has(label) ? label : [];
      return changedBelow(document)(name);
    });
  return todaysOutlines(plan.sources).flatMap((outline) => {
    const found = mentionsIn(outline, documentsOf()).map((one) => ({ ...one, names: changedIn(one) }));
    const [first] = found.filter(({ names }) => names.length > 0).sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    return first
      ? { file: first.file, line: first.line, names: [...new Set(found.flatMap(({ names }) => names))] }
      : [];
  });
}
