import type { Link } from './chrome.ts';
import type { RichText } from './prose.ts';

export interface Author {
  name?: string;
  title?: string;
  /** The author's page in the blog, or else their own site. */
  url?: string;
  imageUrl?: string;
  socials: Link[];
}

/** `time` is in ISO 8601, and `label` is its day as the locale writes it. */
export interface PostDate {
  time: string;
  label: string;
}

export interface Byline {
  date?: PostDate;
  /** How long the post takes to read. */
  minutes?: number;
  authors: Author[];
}

export interface PostSummary {
  title: string;
  url: string;
  textLocale?: string;
  byline: Byline;
  excerpt: RichText;
  /** Whether the post's own page shows more than the excerpt. */
  hasMore: boolean;
  tags: Link[];
}

/** A page that the blog generates. A post is a guide with a byline. */
export interface BlogView {
  kind: 'blog';
  description?: string;
  content:
    | { type: 'posts'; author?: Author; posts: PostSummary[] }
    | { type: 'tags'; tags: (Link & { description?: string; count: number })[] }
    | { type: 'authors'; authors: (Author & { count: number })[] }
    | { type: 'archive'; years: { year: string; posts: (Link & { date?: PostDate })[] }[] };
}
