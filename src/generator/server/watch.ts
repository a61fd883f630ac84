import { statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { isHidden } from '../gate/names.ts';
import { isInside } from '../paths.ts';

export interface Watcher {
  /** Also watches these files or folders, where they are hidden or outside the site. */
  include(paths: string[]): void;
  close(): Promise<void>;
}

/** How long after a change its other events may arrive. Few file systems keep times more coarsely. */
const echoMs = 500;

function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return 'gone';
  }
}

/** Calls `onChange` after anything in the site changes. It resolves once it is watching. */
export async function watchSite(root: string, onChange: () => void): Promise<Watcher> {
  const included = new Set<string>();
  const ignored = (path: string): boolean =>
    path === join(root, 'out') ||
    (path !== root &&
      !included.has(path) &&
      /^(\.(?!well-known$)|node_modules$)/.test(basename(path)) &&
      isInside(root, dirname(path)));
  const watcher = watch(root, { ignored, ignoreInitial: true, followSymlinks: false, atomic: false });
  // One save is told of several times, and is built once.
  const stamps = new Map<string, string>();
  const touched = (path: string): void => {
    const stamp = stampOf(path);
    if (stamps.get(path) !== stamp) onChange();
    stamps.set(path, stamp);
    setTimeout(() => stamps.delete(path), echoMs).unref();
  };
  watcher.on('all', (_, path) => touched(path));
  // chokidar drops a change that closely follows another, as when an editor empties a file and then fills it.
  watcher.on('raw', (_, name, details) => {
    const { watchedPath = root } = details as { watchedPath?: string };
    const path = name && basename(watchedPath) !== name ? join(watchedPath, name) : watchedPath;
    if (!ignored(path)) touched(path);
  });
  // A folder that vanishes while it is being read is no fault: its removal is an event too.
  watcher.on('error', onChange);
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return {
    include(paths) {
      for (const path of paths) {
        const isWatched = isInside(root, path) && !isHidden(relative(root, path).replaceAll(sep, '/'));
        if (isWatched || included.has(path) || relative(root, path).includes('node_modules')) continue;
        included.add(path);
        watcher.add(path);
        // chokidar does not say when an added path is watched, and a change before that would be missed.
        const stamp = stampOf(path);
        setTimeout(() => stampOf(path) !== stamp && onChange(), 4 * echoMs).unref();
      }
    },
    close: () => watcher.close(),
  };
}
