import type { Nodes, Root } from 'mdast';
import { lastAtOrBefore } from './scan/draft.ts';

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

const cjk = '\\u2e80-\\u303e\\u3041-\\u33ff\\u3400-\\u9fff\\uac00-\\ud7a3\\uf900-\\ufaff\\uff01-\\uffdc';
const plain = '[^\\s*\\\\]';
const starsBesideCjk = new RegExp(`(?<=[${cjk}])(?<!\\s)\\*+(?=[^\\s*])|(?<=${plain})\\*+(?=[${cjk}])(?!\\s)`, 'g');
/** A noncharacter, which CommonMark's flanking rule takes for a letter. */
const pad = '\ufdd0';
const punctuation = /[\p{P}\p{S}]/u;

/** Text on which the two parsers may differ: stars beside a rare CJK character or a variation selector. */
const needsRemark =
  /\ufdd0|[\ufe00-\ufe6f\u1100-\u11ff\uffe0-\uffee\ud840-\ud8bf\udb40][\udc00-\udfff]?\*|\*[\ufe10-\ufe6f\u1100-\u11ff\uffe0-\uffee\ud840-\ud8bf]/;

/** The tree that remark-parse would give, or nothing where satteri cannot give it. */
export function parseFast(text: string): Root | undefined {
  if (satteri === undefined) satteri = load();
  if (!satteri || needsRemark.test(text)) return undefined;
  // satteri lacks CJK emphasis, in which stars beside a CJK character open and close as they do between letters.
  const pads: number[] = [];
  const padded = text.replace(starsBesideCjk, (stars, at: number) => {
    const before = punctuation.test(text[at - 1] ?? '') ? pad : '';
    const after = punctuation.test(text[at + stars.length] ?? '') ? pad : '';
    if (before) pads.push(at + pads.length);
    if (after) pads.push(at + pads.length + stars.length);
    return before + stars + after;
  });
  const tree = satteri.markdownToMdast(padded, { features: { frontmatter: false } }) as Root;
  if (pads.length > 0) unpad(tree, pads);
  return tree;
}

function unpad(node: Nodes, pads: number[]): void {
  for (const point of node.position ? [node.position.start, node.position.end] : []) {
    if (point.offset) point.offset -= lastAtOrBefore(pads, point.offset - 1) + 1;
  }
  const fields = node as unknown as Record<string, unknown>;
  for (const key in fields) {
    const value = fields[key];
    if (typeof value === 'string' && value.includes(pad)) fields[key] = value.replaceAll(pad, '');
  }
  if ('children' in node) for (const child of node.children) unpad(child, pads);
}
