import { readAudiences } from '../../gate/audiences.ts';
import { readHidingFlag } from '../../gate/marks.ts';
import type { FrontMatter } from '../document.ts';
import { readDate } from './date.ts';

/** YAML as typed: every scalar is text, or null. */
export type Typed = string | null | Typed[] | { [key: string]: Typed };

/** `read` gives nothing for a value of the wrong kind. */
interface Kind<Value> {
  expected: string;
  read: (typed: Typed) => Value | undefined;
}

export function isMap(typed: Typed): typed is Record<string, Typed> {
  return typeof typed === 'object' && typed !== null && !Array.isArray(typed);
}

const text: Kind<string> = { expected: 'text', read: (typed) => (typeof typed === 'string' ? typed : undefined) };

const textOrNull: Kind<string | null> = {
  expected: 'text or null',
  read: (typed) => (typed === null ? null : text.read(typed)),
};

const flag: Kind<boolean> = { expected: 'true or false', read: readHidingFlag };

const number: Kind<number> = {
  expected: 'a number',
  read: (typed) =>
    typeof typed === 'string' && typed.trim() && Number.isFinite(Number(typed)) ? Number(typed) : undefined,
};

const level: Kind<number> = {
  expected: 'a level from 2 to 6',
  read: (typed) => (/^[2-6]$/.test(`${typed}`) ? Number(typed) : undefined),
};

const list: Kind<string[]> = {
  expected: 'a list, such as [one, two]',
  read: (typed) => {
    if (typeof typed === 'string')
      return typed
        .split(',')
        .map((item) => item.trim())
        .filter(Boolean);
    const items = Array.isArray(typed) ? typed.map((item) => (isMap(item) ? item.label : item)) : [null];
    return items.every((item) => typeof item === 'string') ? items : undefined;
  },
};

const tags: Kind<FrontMatter['tags']> = {
  expected: list.expected,
  read: (typed) =>
    list.read(typed)?.map((label, index) => {
      const item = (Array.isArray(typed) && typed[index]) || null;
      return isMap(item) && typeof item.permalink === 'string' ? { label, permalink: item.permalink } : label;
    }),
};

const lastUpdate: Kind<FrontMatter['last_update']> = {
  expected: 'an author, a date written as YYYY-MM-DD, or both, as in {author: Ana, date: 2025-01-31}',
  read: (typed) => {
    if (!isMap(typed)) return undefined;
    const author = text.read(typed.author ?? null);
    const date = typeof typed.date === 'string' ? readDate(typed.date) : undefined;
    if ((typed.date && !date) || !(author || date)) return undefined;
    return { ...(author && { author }), ...(date && { date }) };
  },
};

export const frontMatterKeys: { [Key in keyof Required<FrontMatter>]: Kind<FrontMatter[Key]> } = {
  id: text,
  slug: text,
  parse_number_prefixes: flag,
  title: text,
  description: text,
  keywords: list,
  image: text,
  layout: text,
  hide_title: flag,
  hide_table_of_contents: flag,
  toc_min_heading_level: level,
  toc_max_heading_level: level,
  sidebar_label: text,
  sidebar_position: number,
  sidebar_class_name: text,
  displayed_sidebar: textOrNull,
  pagination_label: text,
  pagination_prev: textOrNull,
  pagination_next: textOrNull,
  tags,
  custom_edit_url: textOrNull,
  last_update: lastUpdate,
  draft: flag,
  unlisted: flag,
  audience: { expected: 'the name of an audience, or a list of them', read: readAudiences },
  source_hash: text,
};
