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

/** It may also pair stars that touch underscores in another way, but for those of `**_bold italics_**`. */
const touching = /\*_|_\*/;
const boldItalics = /(?<![^\s(>|])(?:\*\*_[^\s*_][^\n*_]*(?<!\s)_\*\*|_\*\*[^\s*_][^\n*_]*(?<!\s)\*\*_)(?![\w*])/g;

function isMisread(text: string): boolean {
  if (touching.test(text) && touching.test(text.replace(boldItalics, ' '))) return true;
  return (text.includes('>     ') || text.includes('[^')) && misread.test(text);
}

/** The tree that remark-parse would give, or nothing where satteri cannot give it. */
export function parseFast(text: string): Root | undefined {
  if (satteri === undefined) satteri = load();
  const padded = satteri && !isMisread(text) ? padEmphasis(text) : undefined;
  if (!satteri || !padded) return undefined;
  const tree = satteri.markdownToMdast(padded.text, { features: { frontmatter: false } }) as Root;
  if (padded.pads.length > 0) unpad(tree, padded.pads);
  return tree;
}
