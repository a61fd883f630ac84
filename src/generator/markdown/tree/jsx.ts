import type { RootContent } from 'mdast';
import { warning } from '../../diagnostics.ts';
import { fillVariables } from '../../variables.ts';
import { printValue } from '../javascript/evaluate.ts';
import { valueIn } from '../javascript/scope.ts';
import { type JsxElement, jsxElement } from '../nodes.ts';
import type { Token } from '../scan/mask.ts';
import type { Tag } from '../scan/tag.ts';
import { locate, type Source } from '../source.ts';

/** A tag's attributes as MDX nodes. Expressions are evaluated here, where the names of their file are known. */
export function readAttributes(source: Source, tag: Tag, offset: number = tag.start): JsxElement['attributes'] {
  return tag.attributes.map(({ name, text, expression, start }) => {
    if (!expression) {
      const value = text === undefined ? null : fillVariables(decodeEntities(text), source.context.variables);
      return { type: 'mdxJsxAttribute', name, value };
    }
    const at = locate(source, offset + start - tag.start);
    const node = { value: expression.code, data: { evaluated: { value: valueIn(source, expression.tree, at), at } } };
    if (name === '...') return { type: 'mdxJsxExpressionAttribute', ...node };
    return { type: 'mdxJsxAttribute', name, value: { type: 'mdxJsxAttributeValueExpression', ...node } };
  });
}

function decodeEntities(text: string): string {
  return text.includes('&') ? require('parse-entities').parseEntities(text, { attribute: true }) : text;
}

export function componentNode(source: Source, tag: Tag, children: RootContent[], inline: boolean): JsxElement {
  const node = jsxElement(tag.name, readAttributes(source, tag), children, inline);
  const from = source.imports.get(tag.name)?.from ?? (source.exports.has(tag.name) ? source.file : undefined);
  node.data = { at: locate(source, tag.start), from };
  return node;
}

/** What an expression in the text prints. One that is not data warns and prints nothing, except in a `.md` file. */
export function expressionText(source: Source, { expression, start, end }: Token & { kind: 'expression' }): string {
  const at = locate(source, start);
  const text = printValue(valueIn(source, expression, at));
  if (text !== undefined) return text;
  const typed = source.masked.source.slice(start, end);
  if (!source.mdx) return typed;
  const code = typed.length > 60 ? `${typed.slice(0, 60)}…` : typed;
  const message = `${code.replace(/\s+/g, ' ')} is left out: it has no value as data, and content is never run as JavaScript.`;
  const remedy = 'Read front matter, a prop, an exported constant or imported JSON. To show a brace, write "\\{".';
  source.context.diagnostics.push(warning('ignored-expression', at, message, remedy));
  return '';
}
