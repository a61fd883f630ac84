import kebabCase from 'lodash-es/kebabCase.js';
import type { Author as AuthorView } from '../../../theme/model.ts';
import type { Linker } from '../../content.ts';
import { error } from '../../diagnostics.ts';
import { readHidingFlag } from '../../gate/marks.ts';
import { type Entry, textIn } from '../../load/entries.ts';
import type { Reference } from '../../markdown/document.ts';
import { isMap, type Typed } from '../../markdown/front-matter/kinds.ts';
import { suggest } from '../../nearest.ts';
import { reportAsSet } from './report.ts';
import type { Author, BlogContext } from './types.ts';

/** Each site's name, and what comes before a handle there. */
const platforms = new Map([
  ['bluesky', ['Bluesky', 'https://bsky.app/profile/']],
  ['email', ['Email', 'mailto:']],
  ['github', ['GitHub', 'https://github.com/']],
  ['instagram', ['Instagram', 'https://www.instagram.com/']],
  ['linkedin', ['LinkedIn', 'https://www.linkedin.com/in/']],
  ['mastodon', ['Mastodon', 'https://mastodon.social/@']],
  ['stackoverflow', ['Stack Overflow', 'https://stackoverflow.com/users/']],
  ['threads', ['Threads', 'https://www.threads.net/@']],
  ['twitch', ['Twitch', 'https://twitch.tv/']],
  ['twitter', ['Twitter', 'https://twitter.com/']],
  ['x', ['X', 'https://x.com/']],
  ['youtube', ['YouTube', 'https://youtube.com/@']],
]);

/** People give a URL, a URL with no scheme, or a handle. `start` is what comes before a handle. */
function profileUrl(typed: string, start: string): string {
  if (/^[a-z]+:/i.test(typed)) return typed;
  return /^[\w.-]+\.[a-z]+\//i.test(typed) ? `https://${typed}` : start + typed.replace(/^@/, '');
}

function pageRoute({ key = '', fields: { page = null } }: Entry, context: BlogContext): string | undefined {
  const slug = isMap(page) ? textIn(page.permalink) : readHidingFlag(page) && (kebabCase(key) || key);
  return slug ? context.routeOf(context.settings.authorsBasePath, slug) : undefined;
}

function authorOf({ key, fields, at }: Entry, route: string | undefined, { translate }: BlogContext): Author {
  const reference = (kind: Reference['kind'], url?: string): Reference | undefined =>
    url === undefined ? undefined : { kind, url, ...at };
  const [title, description, email] = [fields.title, fields.description, fields.email].map(textIn);
  const handles = Object.entries(isMap(fields.socials ?? null) ? (fields.socials as Record<string, Typed>) : {});
  const socials = handles.flatMap(([name, typed]) => {
    const [label = name.replace(/^./, (letter) => letter.toUpperCase()), start = ''] =
      platforms.get(name.toLowerCase()) ?? [];
    const value = textIn(typed);
    return value === undefined ? [] : { label, url: { kind: 'link' as const, url: profileUrl(value, start), ...at } };
  });
  return {
    key,
    name: textIn(fields.name),
    title: title && translate(title),
    description: description && translate(description),
    route,
    url: reference('link', textIn(fields.url) ?? (email && `mailto:${email}`)),
    image: reference('image', textIn(fields.image_url ?? fields.imageurl)),
    socials,
    at,
  };
}

/** Everyone in `authors.yml`, by key. */
export function knownAuthors(context: BlogContext): Map<string, Author> {
  const entries = [...(context.data.authors.get(context.edition.locale) ?? [])];
  return new Map(entries.map(([key, entry]) => [key, authorOf(entry, pageRoute(entry, context), context)]));
}

/** A post names an author of `authors.yml` by key, and may change any field. Without that file, a key is a name. */
export function authorsOf(entries: Entry[], context: BlogContext): Author[] {
  const known = context.data.authors.get(context.edition.locale) ?? new Map<string, Entry>();
  const file = `${context.data.home}/authors.yml`;
  return entries.flatMap(({ key, fields, at }) => {
    const found = key === undefined ? undefined : known.get(key);
    if (found) {
      const merged = {
        key,
        fields: { ...found.fields, ...fields },
        at: Object.keys(fields).length > 0 ? at : found.at,
      };
      return authorOf(merged, pageRoute(found, context), context);
    }
    if (key !== undefined && known.size > 0) {
      const remedy = suggest(key, known.keys(), 'Add the author there, or write "authors: {name: …}".');
      context.diagnostics.push(error('unknown-id', at, `${file} has no author "${key}".`, remedy));
      return [];
    }
    reportAsSet(context, 'onInlineAuthors', at, `This author is not in ${file}.`, 'Add the author there.');
    return authorOf({ fields: { name: key ?? null, ...fields }, at }, undefined, context);
  });
}

export function authorLinks({ url, image, socials }: Author): Reference[] {
  return [url, image, ...socials.map((social) => social.url)].filter((reference) => reference !== undefined);
}

export function authorView({ name, title, route, url, image, socials }: Author, linker: Linker): AuthorView {
  return {
    name,
    title,
    url: route ? linker.url(route) : url && linker.resolve(url).url,
    imageUrl: image && linker.resolve(image).url,
    socials: socials.flatMap(({ label, url: typed }) => {
      const target = linker.resolve(typed).url;
      return target ? { label, url: target, external: true } : [];
    }),
  };
}
