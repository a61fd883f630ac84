import { posix } from 'node:path';
import type { FrontMatter } from '../markdown/document.ts';

/** `003 - Intro` is `Intro` at position 3. A name like a date or a version (`2021-11-notes`, `7.0`) has no prefix. */
export function splitNumberPrefix(raw: string): { name: string; position?: number } {
  const match = /^\d+[-_.]\d/.test(raw) ? null : /^(\d+)\s*[-_.]+\s*([^-_.\s].*)$/.exec(raw);
  return match?.[2] ? { name: match[2], position: Number(match[1]) } : { name: raw };
}

export interface Identity {
  id: string;
  /** From the docs root, with a slash before it. */
  slug: string;
  position?: number;
  /** How strongly the file stands for its folder: 1 for `index`, 2 for `README`, 3 for the folder's name. */
  indexRank?: number;
}

/** A URL's path cannot hold `#` or `?` as they are, and Netlify refuses files with either in their names. */
export function withoutUrlSigns(name: string): string {
  return name.replace(/(?<=\p{L})#/gu, '-sharp').replace(/[#?]/g, '');
}

/** A guide's id and slug by Docusaurus's rules, from its path below the content folder. */
export function identify(path: string, frontMatter: FrontMatter): Identity {
  const { dir, name } = posix.parse(path);
  const strip = (raw: string): ReturnType<typeof splitNumberPrefix> =>
    frontMatter.parse_number_prefixes === false ? { name: raw } : splitNumberPrefix(raw);
  const folder = dir
    .split('/')
    .map((part) => strip(part).name)
    .join('/');
  const own = strip(name);
  const last = frontMatter.id ?? own.name;
  const indexRank = ['index', 'readme', posix.basename(dir).toLowerCase()].indexOf(name.toLowerCase()) + 1 || undefined;
  const { slug = indexRank ? './' : withoutUrlSigns(last) } = frontMatter;
  return {
    id: (folder ? `${folder}/${last}` : last).normalize(),
    slug: posix
      .join('/', slug.startsWith('/') ? '' : withoutUrlSigns(folder), /(^|\/)\.\.?$/.test(slug) ? `${slug}/` : slug)
      .normalize(),
    position: frontMatter.sidebar_position ?? own.position,
    indexRank,
  };
}
