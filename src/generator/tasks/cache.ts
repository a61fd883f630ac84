import { closeSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, writeFileSync, writevSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { buildId } from '../package.ts';

/** The result of a task. */
export interface Entry<Head = unknown> {
  /** Each file that the task read, with a fingerprint of what it got. */
  reads: [file: string, fingerprint: string][];
  /** Small JSON data that every build needs. */
  head: Head;
  /** Large text, as UTF-8, that is decoded only when a stale output needs it. */
  parts: Uint8Array[];
}

export type Entries = Map<string, Entry>;

export interface Cache {
  entries: Entries;
  /** Keeps these entries for the next build. A cache that cannot be written costs only time. */
  save(used: Entries): void;
}

/**
 * Two packs, since a thousand small files cost more than they save: `cache` has most entries, and `recent` those that
 * changed since, so that one edit does not write everything again. Each entry vouches for itself through its `reads`.
 */
export function openCache(root: string): Cache {
  const folder = join(root, '.gatefold');
  const base = readPack(join(folder, 'cache'));
  const entries = new Map([...base, ...readPack(join(folder, 'recent'))]);
  function save(used: Entries): void {
    if ([...used].every(([key, entry]) => entries.get(key) === entry)) return;
    const recent = new Map([...used].filter(([key, entry]) => base.get(key) !== entry));
    const isMostlyBase = recent.size < used.size / 10;
    try {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, '.gitignore'), '*\n');
      if (!isMostlyBase) writePack(join(folder, 'cache'), used);
      writePack(join(folder, 'recent'), isMostlyBase ? recent : new Map());
    } catch {}
  }
  return { entries, save };
}

// A pack is a checksum that starts from the build's id, the length of the index, the index as JSON, and every part.
type IndexRow = [key: string, reads: Entry['reads'], head: unknown, lengths: number[]];

/** A missing, damaged or outdated pack is an empty one. */
function readPack(file: string): Entries {
  try {
    const bytes = readFileSync(file);
    if (bytes.readUInt32LE(0) !== crc32(bytes.subarray(4), crc32(buildId))) return new Map();
    let offset = 8 + bytes.readUInt32LE(4);
    const index: IndexRow[] = JSON.parse(bytes.toString('utf8', 8, offset));
    const take = (length: number): Uint8Array => {
      offset += length;
      return bytes.subarray(offset - length, offset);
    };
    return new Map(index.map(([key, reads, head, lengths]) => [key, { reads, head, parts: lengths.map(take) }]));
  } catch {
    return new Map();
  }
}

function writePack(file: string, entries: Entries): void {
  const rows = [...entries].map(
    ([key, { reads, head, parts }]): IndexRow => [key, reads, head, parts.map((part) => part.length)],
  );
  const index = Buffer.from(JSON.stringify(rows));
  const header = Buffer.alloc(8);
  header.writeUInt32LE(index.length, 4);
  const chunks = [index, ...[...entries.values()].flatMap((entry) => entry.parts)].filter((chunk) => chunk.length > 0);
  header.writeUInt32LE([header.subarray(4), ...chunks].reduce((sum, chunk) => crc32(chunk, sum), crc32(buildId)));
  const draft = `${file}.${process.pid}`;
  const descriptor = openSync(draft, 'w');
  try {
    writevSync(descriptor, [header, ...chunks]);
    closeSync(descriptor);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
