import { basename, dirname, join, relative } from 'node:path';
import { watch } from 'chokidar';
import { isInside } from '../sources/folder.ts';

export interface Watcher {
  /** Also watches these files or folders, where they are outside the site. */
  include(paths: string[]): void;
  close(): Promise<void>;
}

/** Calls `onChange` after anything in the site changes. It resolves once it is watching. */
export async function watchSite(root: string, onChange: () => void): Promise<Watcher> {
  const ignored = (path: string): boolean =>
    path === join(root, 'out') ||
    (path !== root && /^(\.(?!well-known$)|node_modules$)/.test(basename(path)) && isInside(root, dirname(path)));
  const watcher = watch(root, { ignored, ignoreInitial: true, followSymlinks: false, atomic: false });
  // chokidar drops a change that closely follows another, as when an editor empties a file and then fills it.
  watcher.on('all', onChange).on('raw', (_, name) => {
    if (name && !ignored(join(root, name))) onChange();
  });
  // A folder that vanishes while it is being read is no fault: its removal is an event too.
  watcher.on('error', onChange);
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  const included = new Set<string>();
  return {
    include(paths) {
      for (const path of paths) {
        if (isInside(root, path) || included.has(path) || relative(root, path).includes('node_modules')) continue;
        included.add(path);
        watcher.add(path);
      }
    },
    close: () => watcher.close(),
  };
}
