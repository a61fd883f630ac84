// ::schema{spec=main name=Album}     or     <ApiSchema id="main" pointer="#/components/schemas/Album" />
//
// Parsing knows nothing of specs, so an embed is a hole that assembly fills.

import type { Element } from 'hast';
import type { Embed } from '../document.ts';
import { blockElement } from '../nodes.ts';
import type { BlockView, Handler } from './types.ts';

export const embedNames: string[] = [
  'schema',
  'operation',
  'reference',
  'forms',
  'datasets',
  'fields',
  'errors',
  'limits',
  'changelog',
];

export interface EmbedBlock {
  type: 'embed';
  embed: Embed;
}

export function embedElement(embed: Embed): Element {
  return blockElement({ type: 'embed', embed });
}

export const embedDirective: Handler = ({ name, props, at }) => [
  embedElement({ ...at, name, attributes: props as Record<string, string> }),
];

/** Props become a directive's attributes: `true` is a bare one, and Redocusaurus's `id` is the spec. */
export function embedComponent(name: string): Handler {
  return ({ props, at, children }) => {
    const entries = Object.entries(props)
      .filter(([prop, value]) => prop !== 'example' || String(value) !== 'false')
      .map(([prop, value]) => [prop === 'id' ? 'spec' : prop, value === true ? '' : String(value)]);
    return [embedElement({ ...at, name, attributes: Object.fromEntries(entries) }), ...children()];
  };
}

export const embedView: BlockView<EmbedBlock> = {
  prose: ({ embed }, _, writer) => writer.add({ type: 'embed', index: writer.holes.embed(embed) }),
  markdown: ({ embed }, _, writer) => writer.embed(embed),
};
