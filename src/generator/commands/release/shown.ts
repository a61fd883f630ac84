// A spec with no route is published only as far as guides embed it, and the changelog must tell no more than they do.
import { pointerTo, schemaHome, schemaNameOf } from '../../../shared/openapi.ts';
import { parseData } from '../../data/index.ts';
import { publishedParts } from '../../datasets/published.ts';
import type { LocatedChange } from '../../diff/index.ts';
import { labelOf, operationKey } from '../../diff/labels.ts';
import type { Sources } from '../../load/sources.ts';
import { reachedFrom } from '../../openapi/read/usage.ts';
import { releasesFolder } from '../../releases/layout.ts';
import type { SiteFolder } from '../../sources/folder.ts';
import { todaysOutlines } from '../diff/guides.ts';

/** What pages showed of each spec that has no route, under `audience/id`. */
export type Shown = Record<string, string[]>;

export const shownFile = (release: string): string => `${releasesFolder}/${release}/shown.json`;

export function readShown(folder: SiteFolder, release: string): Shown {
  const file = shownFile(release);
  return (parseData(file, folder.read(file).text ?? '').value ?? {}) as Shown;
}

/** The operations and schemas that pages show of a spec, or nothing if they show it all. */
export function shownNames(sources: Sources, id: string): string[] | undefined {
  const [today] = sources.versions;
  const specs = today && sources.specsOf(today, sources.config.locales[0] as string).specs;
  const spec = specs?.get(id);
  if (!today || !specs || !spec) return [];
  if (spec.settings.route !== undefined) return undefined;
  const firstId = [...specs.keys()][0] ?? '';
  const embeds = todaysOutlines(sources).flatMap((outline) => (outline.frontMatter.unlisted ? [] : outline.embeds));
  const { entities, operations } = publishedParts(spec, embeds, firstId);
  const named = embeds.flatMap(({ name, attributes: { spec: its = firstId, name: schema, pointer } }) =>
    name === 'schema' && its === id ? (pointer ?? pointerTo([...schemaHome, `${schema}`])) : [],
  );
  const roots = [
    named,
    entities.map(({ pointer }) => pointer),
    ...operations.map(({ operation, parameters }) => [operation, parameters]),
  ];
  const schemas = [...reachedFrom(spec.original, roots)].flatMap((pointer) => schemaNameOf(pointer) ?? []);
  return [...operations.map(labelOf), ...schemas].sort();
}

/** Keeps a change if pages show its subject now, or showed it at the last release and it is gone. */
export function keepShown(before: string[] | undefined, after: string[] | undefined) {
  const [old, now] = [before, after].map((names) => names && new Set(names.map(operationKey)));
  return (change: LocatedChange): LocatedChange | undefined => {
    const isShown = (name = ''): boolean =>
      !now ||
      now.has(operationKey(name)) ||
      (change.kind === 'removed' && !change.field && (old?.has(operationKey(name)) ?? true));
    const operations = change.operations.filter(isShown);
    return (change.part === 'schema' ? isShown(change.name) : operations.length > 0)
      ? { ...change, operations }
      : undefined;
  };
}
