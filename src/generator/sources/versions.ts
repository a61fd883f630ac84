import * as z from 'zod/mini';
import { stringifyJson } from '../../shared/openapi.ts';
import { parseData } from '../data/index.ts';
import { type Diagnostic, error } from '../diagnostics.ts';
import type { SiteFolder } from './folder.ts';

export const snapshotFormat = 2;

const texts = z.record(z.string(), z.string());

/** What format 2 keeps of the site as it was on the day. */
const frozenSite = z.object({
  contentDir: z.string(),
  variables: z._default(texts, {}),
  datasets: z._default(z.record(z.string(), z.object({ description: z.string(), variants: z.array(z.string()) })), {}),
  /** The settings of each spec in the snapshot's `specs/`. `file` is where its root was in the site. */
  specs: z._default(z.record(z.string(), z.unknown()), {}),
  /** For each spec, the file that a text with a relative link was in, by its JSON pointer, if that was not the root. */
  specParts: z._default(z.record(z.string(), texts), {}),
  /** YYYY-MM-DD, by path in the snapshot. */
  dates: z._default(z.record(z.string(), z.iso.date()), {}),
});

const anyFormat = z.object({ order: z.number(), keepPublic: z._default(z.array(z.string()), []) });

export type FrozenSite = z.output<typeof frozenSite>;

export interface Snapshot {
  name: string;
  /** Its folder, with a slash. */
  prefix: string;
  /** Grows with each snapshot. */
  order: number;
  /** What it goes on publishing although today's sources hide it. The site's owner adds this list. */
  keepPublic?: string[];
  /** Absent in format 1. */
  frozen?: FrozenSite;
}

/** `versions/1.0/`, or `versions/sdk@1.0/` for a set of guides other than the default. */
export const snapshotPrefix = (name: string, setId?: string): string => `versions/${setId ? `${setId}@` : ''}${name}/`;

function readRecord(folder: SiteFolder, file: string, diagnostics: Diagnostic[]): Omit<Snapshot, 'name' | 'prefix'>[] {
  if (!folder.isFile(file)) return [{ order: 0 }];
  const source = folder.read(file);
  const { value, lineOf, diagnostics: faults } = parseData(file, source.text ?? '');
  const refuse = (key: PropertyKey, message: string, remedy: string): [] => {
    diagnostics.push(error('invalid-version', { file, line: lineOf([String(key)]) }, message, remedy));
    return [];
  };
  if (source.text === undefined) return refuse('', source.problem, source.remedy);
  diagnostics.push(...faults);
  if (value === undefined) return [];

  const restore = 'Correct it, or restore the file from version control.';
  // An order may be typed as `2.0`, which `parseData` keeps as it is.
  const plain: unknown = JSON.parse(stringifyJson(value));
  const format = z.object({ format: z.int() }).safeParse(plain).data?.format;
  if (format === undefined)
    return refuse('format', 'This is not the record of a snapshot: it has no "format" number.', restore);
  if (format !== 1 && format !== snapshotFormat)
    return refuse(
      'format',
      `This snapshot has format ${format}, which this Gatefold cannot read.`,
      'Upgrade Gatefold.',
    );
  const [common, frozen] = [anyFormat.safeParse(plain), format === 1 ? undefined : frozenSite.safeParse(plain)];
  const { path = [] } = (common.error ?? frozen?.error)?.issues[0] ?? {};
  if (common.data && !frozen?.error) return [{ ...common.data, frozen: frozen?.data }];
  const remedy = path[0] === 'keepPublic' ? 'Write a list, such as ["content/prices.md"].' : restore;
  return refuse(path[0] ?? '', `"${path.join('.')}" is missing or not valid in this record of a snapshot.`, remedy);
}

/**
 * One set's snapshots, newest first. A folder with no `version.json` is older than those with one. The default set has
 * no `setId`.
 */
export function listSnapshots(folder: SiteFolder, setId: string | undefined, diagnostics: Diagnostic[]): Snapshot[] {
  const snapshots = folder.names('versions').flatMap((entry): Snapshot[] => {
    const [, owner, name = ''] = /^(?:([^@]+)@)?(.*)$/s.exec(entry) ?? [];
    if (owner !== setId || /^[._]/.test(entry) || folder.isFile(`versions/${entry}`)) return [];
    const prefix = snapshotPrefix(name, setId);
    return readRecord(folder, `${prefix}version.json`, diagnostics).map((record) => ({ name, prefix, ...record }));
  });
  return snapshots.sort((a, b) => b.order - a.order || b.name.localeCompare(a.name, 'en', { numeric: true }));
}
