import { textOf } from '../support/site.ts';

/** Letters and digits alone, since the two themes space and quote text differently. */
const lettersOf = (html) => textOf(html).replace(/[^\p{L}\p{N}]/gu, '');

/** The paragraphs, headings, list items and cells of a Docusaurus page's own text that a Gatefold page lacks. */
export function lostText(oldHtml, newHtml) {
  const body = oldHtml.slice(oldHtml.search(/<div id="?__docusaurus_skipToContent_fallback/));
  const own = body.replace(/<(nav|aside|footer|button|svg|script|style)\b.*?<\/\1>/gs, '');
  const shown = lettersOf(newHtml);
  // Minified HTML has no end tag for these, so each runs to the next tag of a block.
  return [
    ...own.matchAll(/<(?:p|h[1-6]|li|td)\b[^>]*>(.*?)(?=<\/?(?:p|h[1-6]|li|td|tr|div|ul|ol|pre|table|details)\b)/gs),
  ]
    .filter(([, html]) => !shown.includes(lettersOf(html)))
    .map(([, html]) => textOf(html));
}
