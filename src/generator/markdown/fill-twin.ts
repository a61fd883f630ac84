import type { TwinPart } from './document.ts';
import { literal, markdownUrl } from './write.ts';

export interface TwinValues {
  /** The URL of `references[index]`, or nothing if it leads nowhere. */
  url(index: number): string | undefined;
  /** The Markdown of `embeds[index]`. */
  embed(index: number): string;
  /** The theme's text for a key. */
  string(key: string): string;
}

/** Stands for the URL of a link that leads nowhere. No text holds it. */
const noUrl = '\ufdd1';
const deadLink = /!?\[((?:\\.|[^[\]\\]|\[(?:\\.|[^[\]\\])*\])*)\]\(\s*\ufdd1(?:\s+"(?:\\.|[^"\\])*")?\s*\)/g;

/** Joins a twin's parts. A link that leads nowhere is only its text, as on the page. */
export function fillTwin(parts: TwinPart[], values: TwinValues): string {
  let markdown = '';
  for (const part of parts) {
    if (typeof part === 'string') markdown += part;
    else if ('string' in part) markdown += literal(values.string(part.string));
    else if ('reference' in part) markdown += markdownUrl(values.url(part.reference) ?? noUrl);
    else {
      // An embed's further lines stay inside the quotes and list items that it is in.
      const margin = markdown.slice(markdown.lastIndexOf('\n') + 1).replace(/[^>]/g, ' ');
      markdown += values.embed(part.embed).replaceAll('\n', `\n${margin}`);
    }
  }
  return markdown.includes(noUrl) ? markdown.replace(deadLink, '$1').replaceAll(noUrl, '') : markdown;
}
