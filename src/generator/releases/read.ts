import * as z from 'zod/mini';
import { type Change, changeKinds, changeParts, levels } from '../../shared/changes.ts';
import { lazy } from '../../shared/memo.ts';
import { isDay } from '../../shared/openapi/sunset.ts';
import { isObject, textOfValue, type Value } from '../../shared/openapi.ts';
import { checkAudiences } from '../config/audiences.ts';
import { checkSettings } from '../config/issues.ts';
import { parseOnce } from '../data/index.ts';
import { type Diagnostic, error, type Location } from '../diagnostics.ts';
import { maySee, type Viewer } from '../gate/marks.ts';
import { isHidden, isSetAside } from '../gate/names.ts';
import { fingerprint, fingerprintOf } from '../hash.ts';
import type { SiteFolder } from '../sources/folder.ts';
import type { FileText } from '../sources/read.ts';
import { recordFile, releasesFolder } from './layout.ts';
import { type Note, readNote } from './notes.ts';

export const recordFormat = 1;

export interface RecordedChange extends Change {
  note?: Note;
}

export interface Release {
  name: string;
  /** Grows with each release. */
  order: number;
  /** YYYY-MM-DD. */
  date?: string;
  notes?: Note;
  changes: RecordedChange[];
}

const text = z.optional(z.string());
const texts = z.array(z.string());
const day = z.optional(z.string().check(z.refine(isDay, 'must be a date such as 2030-01-31')));
const note = z.optional(z.union([z.string(), z.record(z.string(), z.string())]));

const record = z.strictObject({
  format: z.string(),
  order: z.string().check(z.regex(/^\d+(\.\d+)?$/, 'must be a number')),
  date: day,
  notes: note,
  changes: z._default(
    z.array(
      z.strictObject({
        level: z.enum(levels),
        kind: z.enum(changeKinds),
        part: z.enum(changeParts),
        ...{ name: text, field: text, keyword: text, example: text, sunset: day, note },
        ...{ from: z.optional(texts), to: z.optional(texts), specs: z.optional(texts), audiences: z.optional(texts) },
        ...{ operations: z._default(texts, []), datasets: z._default(texts, []) },
      }),
    ),
    [],
  ),
});

/** A record holds only text, so `name: 200` needs no quotes. A key with no value is as good as absent. */
function asText(value: Value): unknown {
  if (Array.isArray(value)) return value.map(asText);
  if (!isObject(value)) return textOfValue(value);
  return Object.fromEntries(Object.entries(value).flatMap(([key, one]) => (one === null ? [] : [[key, asText(one)]])));
}

function readRelease(
  file: string,
  source: FileText,
  name: string,
  viewer: Viewer,
  diagnostics: Diagnostic[],
): Release[] {
  if (source.text === undefined) {
    diagnostics.push(error('invalid-release', { file }, source.problem, source.remedy));
    return [];
  }
  const { value: given, lineOf, diagnostics: faults } = parseOnce(file, source.text);
  diagnostics.push(...faults);
  if (given === undefined) return [];
  const locate = (path: PropertyKey[]): Location => ({ file, line: lineOf(path.map(String)) });
  if (isObject(given) && given.format !== undefined && textOfValue(given.format) !== `${recordFormat}`) {
    const message = `This release has format ${textOfValue(given.format)}, which this Gatefold cannot read.`;
    diagnostics.push(error('invalid-release', locate(['format']), message, 'Upgrade Gatefold.'));
    return [];
  }
  const { value, diagnostics: misfits } = checkSettings(record, asText(given ?? {}), 'invalid-release', locate);
  diagnostics.push(...misfits);
  if (!value) return [];
  const lines = lazy(() => source.text.split('\n'));
  const noteAt = (typed: z.output<typeof note>, ...path: PropertyKey[]): Note | undefined =>
    readNote(typed, (locale) => locate([...path, locale]), lines, diagnostics);
  for (const [index, { audiences }] of value.changes.entries())
    if (audiences && viewer.declared)
      diagnostics.push(...checkAudiences(audiences, viewer.declared, locate(['changes', index, 'audiences'])));
  const changes = value.changes.flatMap(({ audiences, ...change }, index) =>
    maySee(viewer, { audiences }) ? { ...change, note: noteAt(change.note, 'changes', index, 'note') } : [],
  );
  return [{ name, order: Number(value.order), date: value.date, notes: noteAt(value.notes, 'notes'), changes }];
}

/**
 * The site's releases, newest first, without the changes that the viewer may not see. `prefix` is a snapshot's folder.
 * `cached` may give a record as an earlier build read it.
 */
export function readReleases(
  folder: SiteFolder,
  viewer: Viewer,
  prefix = '',
  cached: <T>(key: string, make: () => T) => T = (_key, make) => make(),
): { releases: Release[]; diagnostics: Diagnostic[] } {
  const records = folder
    .names(prefix + releasesFolder)
    .filter((name) => !isHidden(name) && !isSetAside(name) && !folder.isFile(`${prefix}${releasesFolder}/${name}`))
    .map((name) => {
      const file = prefix + recordFile(name);
      const source = folder.read(file);
      const key = fingerprintOf(file, source.text === undefined ? source : fingerprint(source.text), viewer);
      return cached(`release ${key}`, () => {
        const diagnostics: Diagnostic[] = [];
        return { found: readRelease(file, source, name, viewer, diagnostics), diagnostics };
      });
    });
  const releases = records.flatMap(({ found }) => found);
  releases.sort((a, b) => b.order - a.order || b.name.localeCompare(a.name, 'en', { numeric: true }));
  return { releases, diagnostics: records.flatMap(({ diagnostics }) => diagnostics) };
}
