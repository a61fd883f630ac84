import type { RootContent } from 'mdast';
import { error } from '../../diagnostics.ts';
import { limits } from '../../limits.ts';
import { readFrontMatter } from '../front-matter/read.ts';
import { addBytes, readImport } from '../imports.ts';
import type { JsxElement } from '../nodes.ts';
import { readProps } from '../props.ts';
import { Refusal } from '../refusal.ts';
import type { Token } from '../scan/mask.ts';
import { createSource, type Source } from '../source.ts';
import { readTree } from './read.ts';

/** The content of an imported `.md` or `.mdx` file, which stands in place of its tag. */
export function includePartial(source: Source, tag: JsxElement, path: string, depth: number): RootContent[] {
  const { context } = source;
  const at = tag.data?.at ?? context.at;
  const children: RootContent[] = tag.children;
  const found = readImport(source, path, at);
  if (!found) return children;
  const { file, text } = found;

  const chain = [file];
  for (let user: Source | undefined = source; user; user = user.caller?.source) chain.unshift(user.file);
  if (chain.indexOf(file) < chain.length - 1) {
    const message = `A partial includes itself: ${chain.join(' → ')}.`;
    throw new Refusal(error('partial-cycle', at, message, 'Remove one of these uses.'));
  }
  if (chain.length - 1 > limits.partialDepth) {
    const message = `Partials are nested more than ${limits.partialDepth} levels deep.`;
    throw new Refusal(error('too-deep', at, message, 'Use the innermost partials from the page itself.'));
  }

  const inner = createSource(context, file, text, readFrontMatter(file, text, context.variables));
  inner.caller = { source, props: readProps(context, tag), children };
  const nodes = readTree(inner, depth).children;
  const content = inner.caller.placed ? nodes : [...nodes, ...children];
  return tag.type === 'mdxJsxTextElement' ? asInline(content) : content;
}

export function asInline(nodes: RootContent[]): RootContent[] {
  return nodes.length === 1 && nodes[0]?.type === 'paragraph' ? nodes[0].children : nodes;
}

/** For `{props.children}` in a partial: what its tag holds. It gives nothing for any other token. */
export function callerChildren(
  { caller, masked, context }: Source,
  token: Token | undefined,
): RootContent[] | undefined {
  if (!caller || token?.kind !== 'expression') return undefined;
  if (!/^\{\s*props\.children\s*\}$/.test(masked.source.slice(token.start, token.end))) return undefined;
  const repeated = caller.placed;
  caller.placed = true;
  if (!repeated) return caller.children;
  const json = JSON.stringify(caller.children);
  addBytes(context, json.length, context.at);
  return JSON.parse(json);
}
