import type { BlogConfig } from '../config/blog.ts';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, error, type Location, warning } from '../diagnostics.ts';
import { readDate } from '../markdown/front-matter/date.ts';
import { isMap, type Typed } from '../markdown/front-matter/kinds.ts';
import { readFrontMatter } from '../markdown/front-matter/read.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { standaloneTranslation } from '../sources/standalone.ts';
import { type Entry, readEntries, withLowerKeys } from './entries.ts';

/** What a post's name and front matter say beyond a guide's. */
export interface PostSource {
  file: string;
  /** From the blog's root, unless the front matter has one. */
  slug: string;
  /** The name without its date: the title of last resort. */
  name: string;
  /** A time in ISO 8601, in UTC. */
  date?: string;
  authors: Entry[];
  tags: Entry[];
}

export interface BlogData {
  /** Its folder: `blog`, or one in `blogs`. */
  home: string;
  settings: BlogConfig;
  posts: PostSource[];
  /** By locale, then by key. */
  authors: Map<string, Map<string, Entry>>;
  tags: Map<string, Map<string, Entry>>;
}

/** `news/2025-01-31-launch/index.md` is at `2025/01/31/news/launch`. */
function readName(inBlog: string): { slug: string; name: string; day?: string } {
  const path = inBlog.replace(/(?:\/index)?\.mdx?$/i, '');
  const [, before, day, name = ''] = /^(.*)(\d{4}[-/]\d\d?[-/]\d\d?)[-/]?(.*)$/.exec(path) ?? [];
  return day ? { slug: `${day.replaceAll('-', '/')}/${before}${name}`, name, day } : { slug: path, name: path };
}

/** A time with no zone is in UTC, so that every machine builds the same site. */
function readTime(typed: string): string | undefined {
  const day = readDate(typed);
  const [, typedHour = '0', rest = ':00', half, zoneHours = '+00', zoneMinutes = '00'] =
    /[T ](\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:([AP])\.?M\.? ?)?(?:([+-]\d\d):?(\d\d)?)?/i.exec(
      typed.normalize('NFKC'),
    ) ?? [];
  const hour = half ? (Number(typedHour) % 12) + (/p/i.test(half) ? 12 : 0) : typedHour;
  const time = Date.parse(`${day}T${`${hour}`.padStart(2, '0')}${rest}${zoneHours}:${zoneMinutes}`);
  return day && !Number.isNaN(time) ? new Date(time).toISOString() : undefined;
}

/** The authors or the tags that a post names. */
function entriesOf(typed: Typed | undefined, at: Location, diagnostics: Diagnostic[]): Entry[] {
  const items = typeof typed === 'string' ? typed.split(/[,、，]/).map((item) => item.trim()) : [typed].flat();
  return items.flatMap((item): Entry[] => {
    if (!item) return [];
    if (typeof item === 'string') return [{ key: item, fields: {}, at }];
    if (isMap(item))
      return [{ key: typeof item.key === 'string' ? item.key : undefined, fields: withLowerKeys(item), at }];
    diagnostics.push(error('invalid-front-matter', at, 'This list holds another list.', 'Write it as [one, two].'));
    return [];
  });
}

/** The keys that Docusaurus had before `authors`. People also write `author` when they mean that. */
function soleAuthor(values: Record<string, Typed>, known: BlogData['authors']): Typed {
  const { author = null } = values;
  const isKey = typeof author === 'string' && [...known.values()].some((entries) => entries.has(author));
  if (isKey || (author !== null && typeof author === 'object')) return author;
  const url = values.author_url ?? values.authorurl ?? null;
  const title = values.author_title ?? values.authortitle ?? null;
  const image_url = values.author_image_url ?? values.authorimageurl ?? null;
  return author || image_url ? { name: author, url, title, image_url } : null;
}

function readPost(
  folder: SiteFolder,
  file: string,
  { home, authors: known }: Pick<BlogData, 'home' | 'authors'>,
  config: Config,
  diagnostics: Diagnostic[],
): PostSource {
  const head = readFrontMatter(file, folder.read(file).text ?? '', config.variables);
  const [values, keyLines] = [withLowerKeys(head.values), withLowerKeys(head.keyLines)];
  const at = (key: string): Location => ({ file, line: keyLines[key] ?? 1 });
  const { slug, name, day } = readName(file.slice(home.length + 1));
  const typed = values.date ?? day;
  const date = typeof typed === 'string' ? readTime(typed) : undefined;
  const remedy = 'Start the name of the file with a day, as in 2025-01-31-launch.md, or write "date: 2025-01-31".';
  if (typed && !date) {
    const message = `The date of this post${typeof typed === 'string' ? `, "${typed}",` : ''} is no day, or may mean two.`;
    diagnostics.push(error('invalid-front-matter', at('date'), message, remedy));
  } else if (!date && !head.frontMatter.draft) {
    diagnostics.push(
      warning('undated-post', at('date'), 'This post has no date, so its last commit dates it.', remedy),
    );
  }
  const authors = entriesOf(
    values.authors ?? soleAuthor(values, known),
    at(values.authors ? 'authors' : 'author'),
    diagnostics,
  );
  return { file, slug, name, date, authors, tags: entriesOf(head.values.tags, at('tags'), diagnostics) };
}

/** `home` is the blog's folder, and `files` are its posts. */
export function readBlog(
  folder: SiteFolder,
  config: Config,
  { home, settings, files }: Pick<BlogData, 'home' | 'settings'> & { files: string[] },
  diagnostics: Diagnostic[],
): BlogData {
  function byLocale(name: string): BlogData['tags'] {
    const stem = `${home}/${name}`;
    const read = (locale: string): Map<string, Entry> =>
      readEntries(folder, stem, standaloneTranslation(stem, locale), diagnostics);
    return new Map(config.locales.map((locale) => [locale, read(locale)]));
  }
  const authors = byLocale('authors');
  const posts = files.map((file) => readPost(folder, file, { home, authors }, config, diagnostics));
  return { home, settings, posts, authors, tags: byLocale('tags') };
}

/** A further blog with no title is named after its folder. */
export const titleOf = ({ settings, home }: BlogData): string | undefined =>
  settings.blogTitle ?? home.split('/')[1]?.replace(/^./u, (letter) => letter.toUpperCase());
