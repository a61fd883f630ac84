import type { BlogConfig } from '../../config/blog.ts';
import type { Location } from '../../diagnostics.ts';
import type { BlogData } from '../../load/blog.ts';
import type { Reference } from '../../markdown/document.ts';
import type { Guide } from '../guides.ts';
import type { GuideContext } from '../pages/guide.ts';

export interface Author {
  /** Its key in `authors.yml`. */
  key?: string;
  name?: string;
  title?: string;
  description?: string;
  /** The author's own page in the blog. */
  route?: string;
  url?: Reference;
  image?: Reference;
  socials: { label: string; url: Reference }[];
  at: Location;
}

export interface Tag {
  label: string;
  description?: string;
  route: string;
  at: Location;
}

/** A post in one locale. */
export interface Post {
  guide: Guide;
  /** A time in ISO 8601, in UTC. */
  date?: string;
  authors: Author[];
  tags: Tag[];
}

/** One locale's blog. */
export interface BlogContext extends GuideContext {
  data: BlogData;
  settings: BlogConfig;
  /** The theme's text. */
  strings: Record<string, string>;
  title: string;
  /** Each covers all that a list shows of a post, which is in several. */
  summaryKeys: Map<Post, string>;
  /** A route below the blog's own. */
  routeOf(...parts: string[]): string;
  /** The site's own text in this locale. */
  translate(text: string): string;
}
