import type { Root } from 'mdast';
import { padEmphasis, unpad } from './cjk-emphasis.ts';

type Satteri = typeof import('satteri');

let satteri: Satteri | null | undefined;

function load(): Satteri | null {
  try {
    return require('satteri');
  } catch {
    // There is no binary for this platform.
    return null;
  }
}

/** satteri misreads indented code at the start of a quote, a footnote inside a quote, and `![^a][^b]`. */
const misread = /^(?: *[^>\s].*|[ >]*>)\n *>[ >]* {5}|>[-+*\d.) ]*\[\^[^\]\s]+\]:|!\[\^[^\]\s]+\]\[/m;

/** The tree that remark-parse would give, or nothing where satteri cannot give it. */
export function parseFast(text: string): Root | undefined {
  if (satteri === undefined) satteri = load();
  const odd = (text.includes('>     ') || text.includes('[^')) && misread.test(text);
  const padded = satteri && !odd ? padEmphasis(text) : undefined;
  if (!satteri || !padded) return undefined;
  const tree = satteri.markdownToMdast(padded.text, { features: { frontmatter: false } }) as Root;
  if (padded.pads.length > 0) unpad(tree, padded.pads);
  return tree;
}
