import type { Element } from 'hast';
import { addHole } from './holes.ts';
import { convertWith } from './link.ts';
import type { State } from './state.ts';

/** Converts a footnote's links and the notes' heading, whose labels are the locale's. Gives false for anything else. */
export function convertFootnote(state: State, node: Element): boolean {
  const { properties } = node;
  const { text } = state.section;
  if ('dataFootnoteRef' in properties) convertWith(state, node, []);
  else if ('dataFootnoteBackref' in properties) {
    properties.ariaLabel = undefined;
    convertWith(state, node, [['aria-label', [{ type: 'string', key: 'prose.backToText' }]]]);
  } else if (properties.id === 'footnote-label') {
    const { out } = state;
    node.children = state.out = [];
    addHole(state, { add: { type: 'string', key: 'prose.footnotes' } });
    state.out = out;
    out.push(node);
  } else return false;
  state.section.text = text;
  return true;
}
