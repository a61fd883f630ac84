import { dirname, join, posix, resolve } from 'node:path';
import { type Move, placeOf } from '../move.ts';

/** The absolute path that a path from `file`'s folder or from `@site/` names. */
export function targetOf(move: Move, file: string, typed: string): string {
  return typed.startsWith('@site/') ? join(move.old.root, typed.slice('@site/'.length)) : resolve(dirname(file), typed);
}

/** A path in `file` that led to `target`, as it must be written after the move. Most stay as they are. */
export function repairPath(move: Move, file: string, typed: string, target: string): string {
  const place = placeOf(move, target);
  const fromSite = typed.startsWith('@site/');
  const folder = fromSite ? '.' : posix.dirname(placeOf(move, file));
  const now = posix.join(folder, typed.replace(/^@site\//, ''));
  // An import may leave out the extension, or the name of an index file.
  const omitted = target.slice(targetOf(move, file, typed).length).replaceAll('\\', '/');
  if (posix.normalize(now + omitted) === place) return typed;
  return fromSite ? `@site/${place}` : posix.relative(`/${folder}`, `/${place}`).replace(/^(?!\.\.\/)/, './');
}

/** Whether a path matches one of Docusaurus's `include` or `exclude` patterns. */
export function matchesGlob(path: string, glob: string): boolean {
  const signs: Record<string, string> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };
  const source = glob
    .replace(/^\.\//, '')
    .replace(/\{([^{}]*)\}|\*\*\/?|[*?]|[.+^$()|\\]/g, (sign, choices?: string) =>
      choices === undefined
        ? (signs[sign] ?? `\\${sign}`)
        : `(?:${choices.replaceAll(',', '|').replaceAll('*', '[^/]*')})`,
    );
  return new RegExp(`^${source}(?:/|$)`).test(path);
}
