import { posix } from 'node:path';
import { afterMove } from './folder.ts';
import { siteFolders } from './layout.ts';

// A snapshot's files are copied as they were typed. So a path in one is followed in the site as it was, and the file
// that it names is then sought in the snapshot.

/** Where one set's guides lie in the site. */
export interface Folders {
  /** With its slash, or empty when guides lie in the site folder. */
  content: string;
  /** The name of their translations' folder in each locale. */
  translated: string;
}

/** Where a snapshot is, and where its files came from. Today's version has an empty `prefix`. */
export interface FrozenFolders extends Folders {
  prefix: string;
}

/** Stands for `../` in the path of a file from outside the site folder. */
const above = '--/';

function swapLocaleFolder(file: string, from: string, to: string): string | undefined {
  const [top, locale, name, ...rest] = file.split('/');
  return top === 'locales' && name === from ? [top, locale, to, ...rest].join('/') : undefined;
}

function isContent(file: string, content: string): boolean {
  return content ? file.startsWith(content) : ![...siteFolders, '..'].includes(file.split('/')[0] ?? '');
}

/** Where a snapshot keeps a file of the site. */
export function frozenPath({ prefix, content, translated }: FrozenFolders, file: string): string {
  if (file.startsWith('versions/')) return file;
  if (isContent(file, content)) return `${prefix}content/${file.slice(content.length)}`;
  if (/^static\/|^locales\/[^/]+\/(?:specs\/|ui\.json$)/.test(file)) return prefix + file;
  return prefix + (swapLocaleFolder(file, translated, 'content') ?? `files/${file.replaceAll('../', above)}`);
}

/** Where a snapshot's file was in the site. */
export function originalPath({ prefix, content, translated }: FrozenFolders, file: string): string {
  if (!prefix || !file.startsWith(prefix)) return file;
  const path = file.slice(prefix.length);
  if (path.startsWith('files/')) return path.slice('files/'.length).replace(/(?<=^(?:--\/)*)--\//g, '../');
  if (/^(?:static|specs|locales)\//.test(path)) return swapLocaleFolder(path, 'content', translated) ?? path;
  // Format 1 keeps what lay beside the content folder beside its own.
  return posix.join(content, posix.relative('/content', `/${path}`));
}

/** The original of a translation. Any other file is its own. */
export function untranslated({ content, translated }: Folders, file: string): string {
  const [top, , name, ...rest] = file.split('/');
  return top === 'locales' && name === translated ? content + rest.join('/') : file;
}

/** The site's files that `path` may name where it is typed in `file`. A translation keeps its original's paths. */
function filesNamed(folders: Folders, file: string, path: string): string[] {
  const fromRoot = /^(?:@site)?\//.exec(path)?.[0];
  const typed = fromRoot ? posix.join('.', path.slice(fromRoot.length)) : posix.join(posix.dirname(file), path);
  const original = fromRoot ? typed : posix.join(posix.dirname(untranslated(folders, file)), path);
  return [...new Set([typed, original, afterMove(typed)])];
}

/** The files that an import may mean, the first that exists winning. The first is the one to report. */
export function importCandidates(folders: FrozenFolders, file: string, path: string): string[] {
  const inSite = filesNamed(folders, originalPath(folders, file), path);
  if (!folders.prefix) return inSite;
  // Format 1 keeps what lay beside the content folder beside its own, and leaves the rest to today's site.
  const asTyped = filesNamed(folders, file, path);
  const untranslatedFile = file.replace(/^(versions\/[^/]+\/)locales\/[^/]+\//, '$1');
  const near = posix.join(posix.dirname(untranslatedFile), path);
  return [...new Set([...inSite.map((one) => frozenPath(folders, one)), ...asTyped, near])];
}
