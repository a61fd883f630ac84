import { escapeXml } from './xml.ts';

export type FeedType = 'rss' | 'atom' | 'json';

/** Every URL is absolute. */
export interface FeedItem {
  /** Tells the item from others for ever. By default, its URL. */
  id?: string;
  title: string;
  url: string;
  /** A day or a time, in ISO 8601. */
  date: string;
  summary?: string;
  html?: string;
  authors?: { name: string; url?: string }[];
  tags?: string[];
}

export interface Feed {
  title: string;
  description?: string;
  /** The page that the feed follows. */
  url: string;
  feedUrl: string;
  language: string;
  copyright?: string;
  items: FeedItem[];
}

export const feedMediaTypes: Record<FeedType, string> = {
  rss: 'application/rss+xml',
  atom: 'application/atom+xml',
  json: 'application/feed+json',
};

type Attributes = Record<string, string>;

const open = (name: string, attributes: Attributes): string =>
  [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${escapeXml(value)}"`)].join(' ');

/** An element of text. Without text, there is none. */
const text = (name: string, value: string | undefined, attributes: Attributes = {}): string =>
  value ? `<${open(name, attributes)}>${escapeXml(value)}</${name}>\n` : '';

const empty = (name: string, attributes: Attributes): string => `<${open(name, attributes)}/>\n`;

const parent = (name: string, children: string[], attributes: Attributes = {}): string =>
  `<${open(name, attributes)}>\n${children.join('')}</${name}>\n`;

/** The newest item's date, and never the clock's, so that a build repeats. */
const updated = ({ items }: Feed): Date => new Date(Math.max(0, ...items.map(({ date }) => Date.parse(date))));

const atomSpace = 'http://www.w3.org/2005/Atom';

function atom(feed: Feed): string {
  const entries = feed.items.map(({ id, title, url, date, summary, html, authors = [], tags = [] }) =>
    parent('entry', [
      text('id', id ?? url),
      text('title', title),
      empty('link', { href: url }),
      text('updated', new Date(date).toISOString()),
      text('summary', summary),
      text('content', html, { type: 'html' }),
      ...authors.map((author) => parent('author', [text('name', author.name), text('uri', author.url)])),
      ...tags.map((term) => empty('category', { term })),
    ]),
  );
  const head = [
    text('id', feed.url),
    text('title', feed.title),
    text('subtitle', feed.description),
    empty('link', { href: feed.url }),
    empty('link', { rel: 'self', href: feed.feedUrl }),
    text('updated', updated(feed).toISOString()),
    // Atom requires an author. This one stands for an entry that has none.
    parent('author', [text('name', feed.title)]),
    text('rights', feed.copyright),
  ];
  return parent('feed', [...head, ...entries], { xmlns: atomSpace, 'xml:lang': feed.language });
}

function rss(feed: Feed): string {
  const items = feed.items.map(({ id, title, url, date, summary, html, authors = [], tags = [] }) =>
    parent('item', [
      text('title', title),
      text('link', url),
      text('guid', id ?? url, id ? { isPermaLink: 'false' } : {}),
      text('pubDate', new Date(date).toUTCString()),
      // Feed readers take a description for HTML.
      text('description', summary && escapeXml(summary)),
      text('content:encoded', html),
      ...authors.map(({ name }) => text('dc:creator', name)),
      ...tags.map((tag) => text('category', tag)),
    ]),
  );
  const head = [
    text('title', feed.title),
    text('link', feed.url),
    text('description', feed.description || feed.title),
    empty('atom:link', { rel: 'self', type: feedMediaTypes.rss, href: feed.feedUrl }),
    text('language', feed.language),
    text('lastBuildDate', updated(feed).toUTCString()),
    text('copyright', feed.copyright),
  ];
  return parent('rss', [parent('channel', [...head, ...items])], {
    version: '2.0',
    'xmlns:atom': atomSpace,
    'xmlns:content': 'http://purl.org/rss/1.0/modules/content/',
    'xmlns:dc': 'http://purl.org/dc/elements/1.1/',
  });
}

function json({ title, description, url, feedUrl, language, items }: Feed): string {
  const entries = items.map(({ id, date, html, ...item }) => ({
    id: id ?? item.url,
    ...item,
    date_published: new Date(date).toISOString(),
    ...(html ? { content_html: html } : { content_text: item.summary ?? item.title }),
  }));
  const version = 'https://jsonfeed.org/version/1.1';
  return JSON.stringify({
    version,
    title,
    description,
    home_page_url: url,
    feed_url: feedUrl,
    language,
    items: entries,
  });
}

/** A feed as RSS 2.0, Atom or JSON Feed 1.1. */
export function writeFeed(type: FeedType, feed: Feed): string {
  return type === 'json' ? json(feed) : `<?xml version="1.0" encoding="UTF-8"?>\n${{ atom, rss }[type](feed)}`;
}
