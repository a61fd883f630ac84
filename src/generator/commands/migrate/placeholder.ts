import { posix } from 'node:path';
import { readFrontMatter } from '../../markdown/front-matter/read.ts';
import { isGuideFile } from '../../sources/layout.ts';
import { type Move, textAt } from './move.ts';

/** Takes a file out of the site, and keeps it where its owner will find it. Gives that place. */
export function setAside(move: Move, place: string): string {
  const aside = `not-moved/${place}`;
  if (!move.files.has(aside)) move.files.set(aside, move.files.get(place) ?? '');
  move.files.delete(place);
  move.entries.delete(place);
  return aside;
}

/** Those that decide a page's URL, its place, and who sees it. */
const keptKeys = [
  'id',
  'slug',
  'title',
  'date',
  'sidebar_label',
  'sidebar_position',
  'parse_number_prefixes',
  'draft',
  'unlisted',
];

/** Writes a page that holds the URL of one that cannot be rendered. `text` is that page's source. */
export function writePlaceholder(move: Move, place: string, text: string = textAt(move, place)): void {
  const name = posix.basename(place.replace(/(?:\/index)?\.\w+$/, ''));
  const title = /<Layout\s[^>]*?title=["']([^"']+)|^# (.+)/m.exec(text)?.slice(1).find(Boolean);
  const { frontMatter, diagnostics } = readFrontMatter(place, isGuideFile(place) ? text : '', {});
  const keys: Record<string, unknown> = {
    title: title ?? (name === 'pages' ? move.old.config.title : name),
    ...frontMatter,
  };
  // Front matter that cannot be read may have meant to hide the page.
  if (diagnostics.length > 0 && /^\W*(?:draft|unlisted)\b/im.test(text)) keys.unlisted = true;
  const lines = keptKeys
    .filter((key) => keys[key] !== undefined)
    .map((key) => `${key}: ${JSON.stringify(keys[key])}\n`);
  const file = isGuideFile(place) ? place : place.replace(/\.\w+$/, '.md');
  move.files.set(file, `---\n${lines.join('')}---\n\nThis page has not been moved to the new site yet.\n`);
}
