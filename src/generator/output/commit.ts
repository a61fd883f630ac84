import { lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { rename } from '../rename.ts';
import { type Manifest, writeManifest } from './manifest.ts';
import { prune } from './workspace.ts';

export interface Change {
  out: string;
  work: string;
  /** The folder of new and changed files. */
  staged: string;
  /** Our files in `out` that are stale, or that staged ones replace. */
  outgoing: string[];
  before: Manifest;
  after: Manifest;
}

/**
 * Swaps the staged files in, with renames alone, and undoes them all if one fails. It gives the path of a file that
 * is in the way and is not ours, if there is one.
 */
export function commit({ out, work, staged, outgoing, before, after }: Change): string | undefined {
  const moves: [from: string, to: string][] = [];
  const move = (from: string, to: string): void => {
    rename(from, to);
    moves.push([from, to]);
  };
  const merge = (folder: string): string | undefined => {
    for (const entry of readdirSync(join(staged, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      const present = lstatSync(join(out, path), { throwIfNoEntry: false });
      if (!present) move(join(staged, path), join(out, path));
      const obstacle = present && (present.isDirectory() && entry.isDirectory() ? merge(path) : path);
      if (obstacle) return obstacle;
    }
    return undefined;
  };

  // If the process is killed from here on, the next build knows both sets of files as its own, and trusts neither.
  const doubtful = [...before.keys(), ...after.keys()].filter(
    (id) => !before.get(id) || before.get(id) !== after.get(id),
  );
  writeManifest(out, work, new Map([...after, ...doubtful.map((id): [string, string] => [id, ''])]));
  let done = false;
  try {
    outgoing.forEach((path, index) => {
      move(join(out, path), join(work, String(index)));
      let folder = posix.dirname(path);
      while (folder !== '.' && prune(join(out, folder))) folder = posix.dirname(folder);
    });
    const obstacle = merge('.');
    done = !obstacle;
    return obstacle;
  } finally {
    for (const [from, to] of done ? [] : moves.reverse()) {
      mkdirSync(dirname(from), { recursive: true });
      rename(to, from);
    }
    writeManifest(out, work, done ? after : before);
  }
}
