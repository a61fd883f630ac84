import type { RootContent } from 'mdast';
import { fillVariables } from '../../variables.ts';
import { unmask } from '../scan/mask.ts';
import type { Source } from '../source.ts';
import { replaceEmoji } from './emoji.ts';
import { expressionText } from './jsx.ts';

/**
 * Fills in a node's text fields, and tells whether any changed. Variables are filled in after parsing, so that a value
 * is never read as Markdown.
 */
export function fillFields(source: Source, node: RootContent): boolean {
  const { masked, context } = source;
  let changed = false;
  const fill = (typed: string, prepared: string = typed): string => {
    const text = fillVariables(unmask(masked, prepared), context.variables);
    changed ||= text !== typed;
    return text;
  };
  if (node.type === 'text') node.value = fill(node.value, replaceEmoji(node.value));
  else if ('value' in node) node.value = fill(node.value ?? '');
  else if ('url' in node) {
    node.url = fill(node.url);
    node.title &&= fill(node.title);
    if (node.type === 'image') node.alt &&= fill(node.alt, altText(source, node.alt));
    if (/^(?!https?:)[^/?#]*:/i.test(node.url)) {
      context.hasOddUrl = true;
      // The sanitiser may take it out of a description.
      changed ||= !context.guide;
    }
  }
  if (node.type === 'code') node.meta &&= fill(node.meta);
  return changed;
}

/** The parser keeps only the text of the markers in an image's description. */
function altText(source: Source, alt: string): string {
  return alt.replace(/gatefold:(\d+)/g, (_, index) => {
    const token = source.masked.tokens[Number(index)];
    return token?.kind === 'expression' ? expressionText(source, token) : '';
  });
}
