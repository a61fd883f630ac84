import type { Nodes, Root } from 'mdast';
import { readFrontMatter } from './front-matter/read.ts';
import { plainPipeline } from './pipeline.ts';
import { Refusal } from './refusal.ts';
import { sourceOffset, type Token, tokenOf } from './scan/mask.ts';
import { scan } from './scan/scan.ts';
import type { Span } from './scan/tag.ts';
import { createContext, createSource, locate } from './source.ts';

/** A file's Markdown as it was typed: no partial is read, and no variable filled in. It is for tools that edit the text. */
export interface TypedTree {
  text: string;
  bodyStart: number;
  tree: Root;
  /** The directives, tags, comments and expressions, in order. The tree has a marker for each. */
  tokens: Token[];
  /** The token that a node is the marker of. */
  tokenOf(node: Nodes | undefined): Token | undefined;
  spanOf(node: Nodes): Span;
  lineAt(offset: number): number;
}

/** `components` are the site's own. Without `file`, the text is a description or a part of a guide. */
export function readTypedTree(text: string, file?: string, components: string[] = []): TypedTree {
  const pipeline = plainPipeline();
  const own = { guide: true, at: { file: file ?? '' }, pipeline, hasPlugins: false };
  const head = file === undefined ? undefined : readFrontMatter(file, text, {});
  const source = createSource(createContext({ variables: {}, components }, own), file ?? '', text, head);
  let tree: Root = { type: 'root', children: [] };
  try {
    tree = pipeline.parse(scan(source));
  } catch (fault) {
    // The build reports a file that is past a limit.
    if (!(fault instanceof Refusal)) throw fault;
  }
  const offset = (at = 0): number => sourceOffset(source.masked, at);
  return {
    text,
    bodyStart: head?.bodyStart ?? 0,
    tree,
    tokens: source.masked.tokens.toSorted((a, b) => a.start - b.start),
    tokenOf: (node) => tokenOf(source.masked, node),
    spanOf: (node) =>
      tokenOf(source.masked, node) ?? {
        start: offset(node.position?.start.offset),
        end: offset(node.position?.end.offset),
      },
    lineAt: (at) => locate(source, at).line ?? 1,
  };
}

/** Each node, parents first. */
export function* nodesIn(node: Nodes): Generator<Nodes> {
  yield node;
  const isMarker = node.type === 'link' && node.url.startsWith('gatefold:');
  if ('children' in node && !isMarker) for (const child of node.children) yield* nodesIn(child);
}
