import * as z from 'zod/mini';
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

const kept = z.object({ keepPublic: z._default(z.array(z.string()), []) });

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
  const refuse = (message: string, remedy: string): [] => {
    diagnostics.push(error('invalid-version', { file, line: 1 }, message, remedy));
    return [];
  };
  const source = folder.read(file);
  if (source.text === undefined) return refuse(source.problem, source.remedy);
  const value = parseJson(source.text);
  const { format, order } = z.object({ format: z.int(), order: z.number() }).safeParse(value).data ?? {};
  if (order === undefined) {
    const remedy = 'Restore it from version control, or write { "format": 1, "order": 1 }.';
    return refuse('This is not the record of a snapshot.', remedy);
  }
  const { keepPublic } = kept.safeParse(value).data ?? {};
  if (!keepPublic) return refuse('"keepPublic" must be a list of names.', 'Write it as ["content/prices.md"].');
  if (format === 1) return [{ order, keepPublic }];
  if (format !== snapshotFormat)
    return refuse(`This snapshot has format ${format}, which this Gatefold cannot read.`, 'Upgrade Gatefold.');
  const { data, error: fault } = frozenSite.safeParse(value);
  if (data) return [{ order, keepPublic, frozen: data }];
  const message = `"${fault.issues[0]?.path.join('.')}" is missing or not valid in this record of a snapshot.`;
  return refuse(message, 'Correct it, or restore the file from version control.');
}

function parseJson(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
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
