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

type IndexRow = [key: string, reads: Entry['reads'], head: unknown, lengths: number[]];

// One file, since a thousand small ones cost more than they save: checksum, index length, JSON index, all parts.
const cacheFile = (root: string): string => join(root, '.gatefold', 'cache');
const seed = (): number => crc32(buildId);

/** A missing, damaged or outdated cache is an empty one. */
export function loadCache(root: string): Entries {
  try {
    const bytes = readFileSync(cacheFile(root));
    if (bytes.readUInt32LE(0) !== crc32(bytes.subarray(4), seed())) return new Map();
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

/** A cache that cannot be written, as in a read-only checkout, costs only time. */
export function saveCache(root: string, entries: Entries, loaded: Entries): void {
  if (entries.size === loaded.size && [...entries].every(([key, entry]) => loaded.get(key) === entry)) return;
  const rows = [...entries].map(
    ([key, { reads, head, parts }]): IndexRow => [key, reads, head, parts.map((part) => part.length)],
  );
  const index = Buffer.from(JSON.stringify(rows));
  const header = Buffer.alloc(8);
  header.writeUInt32LE(index.length, 4);
  const chunks = [index, ...[...entries.values()].flatMap((entry) => entry.parts)].filter((chunk) => chunk.length > 0);
  header.writeUInt32LE([header.subarray(4), ...chunks].reduce((sum, chunk) => crc32(chunk, sum), seed()));
  const draft = `${cacheFile(root)}.${process.pid}`;
  try {
    mkdirSync(join(root, '.gatefold'), { recursive: true });
    writeFileSync(join(root, '.gatefold', '.gitignore'), '*\n');
    const descriptor = openSync(draft, 'w');
    try {
      writevSync(descriptor, [header, ...chunks]);
      closeSync(descriptor);
      renameSync(draft, cacheFile(root));
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {}
}
