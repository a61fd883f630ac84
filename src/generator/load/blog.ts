import type { BlogConfig } from '../config/blog.ts';
import type { Config } from '../config/schema.ts';
import { type Diagnostic, error, type Location, warning } from '../diagnostics.ts';
import { readDate } from '../markdown/front-matter/date.ts';
import { isMap, type Typed } from '../markdown/front-matter/kinds.ts';
import { readFrontMatter } from '../markdown/front-matter/read.ts';
import type { SiteFolder } from '../sources/folder.ts';
import { standaloneTranslation } from '../sources/standalone.ts';
import { type Entry, readEntries } from './entries.ts';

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
  const [, hour = '0', rest = ':00', zone = 'Z'] =
    /[T ](\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?/.exec(typed) ?? [];
  const time = Date.parse(`${day}T${hour.padStart(2, '0')}${rest}${zone}`);
  return day && !Number.isNaN(time) ? new Date(time).toISOString() : undefined;
}

function entriesOf(typed: Typed | undefined, at: Location, diagnostics: Diagnostic[]): Entry[] {
  const items = typeof typed === 'string' ? typed.split(',').map((item) => item.trim()) : [typed].flat();
  return items.flatMap((item): Entry[] => {
    if (!item) return [];
    if (typeof item === 'string') return [{ key: item, fields: {}, at }];
    if (isMap(item)) return [{ key: typeof item.key === 'string' ? item.key : undefined, fields: item, at }];
    diagnostics.push(error('invalid-front-matter', at, 'This list holds another list.', 'Write it as [one, two].'));
    return [];
  });
}

/** The keys that Docusaurus had before `authors`. */
function soleAuthor(values: Record<string, Typed>): Typed {
  const url = values.author_url ?? values.authorURL ?? null;
  const title = values.author_title ?? values.authorTitle ?? null;
  const image_url = values.author_image_url ?? values.authorImageURL ?? null;
  return values.author || image_url ? { name: values.author ?? null, url, title, image_url } : null;
}

function readPost(
  folder: SiteFolder,
  file: string,
  home: string,
  config: Config,
  diagnostics: Diagnostic[],
): PostSource {
  const { values, keyLines, frontMatter } = readFrontMatter(file, folder.read(file).text ?? '', config.variables);
  const at = (key: string): Location => ({ file, line: keyLines[key] ?? 1 });
  const { slug, name, day } = readName(file.slice(home.length + 1));
  const typed = values.date ?? day;
  const date = typeof typed === 'string' ? readTime(typed) : undefined;
  const remedy = 'Start the name of the file with a day, as in 2025-01-31-launch.md, or write "date: 2025-01-31".';
  if (typed && !date) {
    const message = `The date of this post${typeof typed === 'string' ? `, "${typed}",` : ''} is no day, or may mean two.`;
    diagnostics.push(error('invalid-front-matter', at('date'), message, remedy));
  } else if (!date && !frontMatter.draft) {
    diagnostics.push(
      warning('undated-post', at('date'), 'This post has no date, so its last commit dates it.', remedy),
    );
  }
  const authors = entriesOf(
    values.authors ?? soleAuthor(values),
    at(values.authors ? 'authors' : 'author'),
    diagnostics,
  );
  return { file, slug, name, date, authors, tags: entriesOf(values.tags, at('tags'), diagnostics) };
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
  const posts = files.map((file) => readPost(folder, file, home, config, diagnostics));
  return { home, settings, posts, authors: byLocale('authors'), tags: byLocale('tags') };
}

/** A further blog with no title is named after its folder. */
export const titleOf = ({ settings, home }: BlogData): string | undefined =>
  settings.blogTitle ?? home.split('/')[1]?.replace(/^./u, (letter) => letter.toUpperCase());
