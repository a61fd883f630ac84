import type { Heading, Nodes, Root } from 'mdast';
import { warning } from '../../diagnostics.ts';
import { fillVariables } from '../../variables.ts';
import { tokenOf, unmaskTildes } from '../scan/mask.ts';
import type { ParseContext, Source } from '../source.ts';

/** The text as typed, so that an id never changes with a shortcode's emoji or an expression's value. */
function typedText(source: Source, node: Nodes): string {
  const token = tokenOf(source.masked, node);
  // Only a name or a string counts. Other code is never printed, and an id would print it.
  const isData =
    token?.kind === 'expression' && /^(?:Identifier|MemberExpression|Literal)$/.test(token.expression.type);
  if (token) return isData ? source.masked.source.slice(token.start, token.end) : '';
  if ('children' in node) return node.children.map((child) => typedText(source, child)).join('');
  if (node.type === 'html') return '';
  return 'value' in node ? (node.value ?? '') : 'alt' in node ? (node.alt ?? '') : '';
}

/** Notes what a heading's id is to be made from, with its explicit id if it has one. */
export function readHeadingId(source: Source, node: Heading): void {
  const token = tokenOf(source.masked, node.children.at(-1));
  const explicitId = token?.kind === 'id' ? token.id : undefined;
  const last = node.children.at(-2);
  if (explicitId !== undefined && last?.type === 'text') last.value = last.value.trimEnd();
  const text = unmaskTildes(typedText(source, node)).replace(/gatefold:\d+/g, '');
  node.data = { at: node.data?.at, explicitId, slugText: fillVariables(text, source.context.variables) };
}

export function listHeadings(node: Nodes, found: Heading[] = []): Heading[] {
  if (node.type === 'heading') found.push(node);
  else if ('children' in node && node.type !== 'table') for (const child of node.children) listHeadings(child, found);
  return found;
}

/** Gives each heading an id that nothing else on the page has. Explicit ids are served first. */
export function assignIds({ ids, diagnostics, at }: ParseContext, tree: Root): void {
  const headings = listHeadings(tree);
  for (const { data } of headings) {
    const explicit = data?.explicitId;
    if (!data || explicit === undefined) continue;
    data.id = ids.take(explicit);
    if (data.id === explicit) continue;
    const message = `The id "${explicit}" is already used on this page, so this heading gets "${data.id}".`;
    diagnostics.push(warning('duplicate-id', data.at ?? at, message, 'Give the heading another id.'));
  }
  for (const { data, depth } of headings) {
    if (data?.slugText === undefined || data.explicitId !== undefined) continue;
    const id = ids.takeForHeading(data.slugText);
    // An H1 uses up its slug, but shows no id.
    if (depth > 1) data.id = id;
  }
  const [first] = tree.children;
  if (first?.type === 'heading' && first.depth === 1) first.data = { ...first.data, top: true };
}
