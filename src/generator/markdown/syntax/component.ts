// <Plan seats={10}>Text.</Plan>, where the site has theme/components/Plan.tsx or theme/islands/Plan.tsx.
//
// It stays in the tree until components/expand.ts puts what it renders in its place.

import type { ProseNode } from '../../../theme/model/prose.ts';
import { type Location, warning } from '../../diagnostics.ts';
import { blockElement } from '../nodes.ts';
import type { Props } from '../props.ts';
import type { BlockView, Handler } from './types.ts';

export interface ComponentBlock {
  type: 'component';
  name: string;
  props: Props;
  at: Location;
}

/** The element holds what the island shows at first, with a fragment in the role of its `children` somewhere inside. */
export interface IslandBlock {
  type: 'island';
  name: string;
  props: Props;
}

export const siteComponent: Handler = ({ name, props, at, inline, children, context }) => {
  context.hasSiteComponent = true;
  const content = children();
  return [blockElement({ type: 'component', name, props, at }, content, inline || content.length === 0)];
};

export const unknownComponent: Handler = ({ name, at, children, context }) => {
  const message = `Gatefold does not know the component <${name}>, so only its children are shown.`;
  const remedy = `Add theme/components/${name.split('.')[0]}.tsx, or write this part in Markdown or HTML.`;
  context.diagnostics.push(warning('unknown-component', at, message, remedy));
  return children();
};

export const componentView: BlockView<ComponentBlock> = {};

export const islandView: BlockView<IslandBlock> = {
  prose({ name, props }, node, writer) {
    // The theme renders an island again, since the browser needs its exact markup. This only finds its links and ids.
    const outer = writer.islandChildren;
    const children: ProseNode[] = [];
    writer.islandChildren = children;
    writer.nest(node.children);
    writer.islandChildren = outer;
    writer.add({ type: 'island', name, props, children });
  },
};
