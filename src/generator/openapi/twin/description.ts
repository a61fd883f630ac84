import { heading, markdownUrl as safeUrl } from '../../markdown/write.ts';

/** Stands where a description embeds a schema or the security schemes. */
export const embedMark = '<!-- -->';

const verbatim = /(^ {0,3}(?:```|~~~)[\s\S]*?^ {0,3}(?:```|~~~)[ \t]*$|`[^`\n]*`)/m;
const embed =
  /<!--\s*ReDoc-Inject:[^\n]*?-->|<(?:schema|security)-?definitions?\b[^>]*>(?:\s*<\/[\w-]+-definitions?>)?/gi;
const destination = /(\]\(\s*<?|^[ \t]*\[[^\]\n]+\]:\s*<?|\b(?:href|src)=["'])((?:[^\s<>"'()]|\([^\s()]*\))+)/gm;

const harmlessTags =
  'a|img|b|i|em|strong|code|kbd|sub|sup|br|hr|p|ul|ol|li|table|thead|tbody|tr|th|td|details|summary|div|span';
/** A `<` that starts anything but a web address or one of those tags with plain attributes. */
const unsafeTag = new RegExp(
  `<(?=[a-z/!?])(?!https?://|/?(?:${harmlessTags})(?:\\s+(?:href|src|alt|title|name|target|width|height)="[^"<>]*")*\\s*/?>)`,
  'gi',
);

/**
 * A description for a twin: each typed URL is replaced by where it leads, its headings are `levels` further down, and
 * HTML that the page would not show is made text.
 */
export function relinkMarkdown(text: string, urls: Map<string, string | undefined>, levels: number): string {
  if (!/[#<\]]/.test(text)) return text.trim();
  const relink = (typed: string, start: string, url: string): string => {
    if (urls.has(url)) return urls.get(url) === url ? typed : start + safeUrl(urls.get(url) ?? '#');
    return /^(?!https?:|mailto:)[^/?]*[:&]/i.test(url) ? `${start}#` : typed;
  };
  const rewrite = (prose: string): string =>
    prose
      .replace(/<!--[\s\S]*?(?:-->|$)/g, '')
      .replace(destination, relink)
      .replace(unsafeTag, '&lt;')
      .replace(/^(#{1,6}) /gm, (_, marks: string) => heading(marks.length + levels, ''));
  const blocks = text.trim().split(verbatim);
  return blocks.map((block, index) => (index % 2 ? block : block.split(embed).map(rewrite).join(embedMark))).join('');
}
