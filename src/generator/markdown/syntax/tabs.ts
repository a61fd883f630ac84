// <Tabs groupId="os">
//   <TabItem value="mac" label="macOS">Text.</TabItem>
// </Tabs>
//
// In the twin, each tab is its label in bold, and then its content.

import type { Element, ElementContent } from 'hast';
import { error } from '../../diagnostics.ts';
import { suggest } from '../../nearest.ts';
import { blockElement, blockOf } from '../nodes.ts';
import { type Props, textProp } from '../props.ts';
import { paragraphs } from '../write.ts';
import type { BlockView, Handler } from './types.ts';

export interface TabBlock {
  type: 'tab';
  value: string;
  label: string;
  className?: string;
  isDefault: boolean;
}

export interface TabsBlock {
  type: 'tabs';
  selected: string;
  groupId?: string;
  queryString?: string;
  className?: string;
}

export const tabItem: Handler = ({ props, at, children, context }) => {
  const value = textProp(props.value);
  if (value === undefined) {
    const remedy = 'Add one, such as value="npm".';
    context.diagnostics.push(error('invalid-tabs', at, 'This <TabItem> has no value.', remedy));
  }
  const tab: TabBlock = {
    type: 'tab',
    value: value ?? `${at.line}`,
    label: textProp(props.label) ?? value ?? '',
    className: textProp(props.className) || undefined,
    isDefault: props.default === true,
  };
  return [blockElement(tab, children(), false)];
};

function tabsIn(nodes: ElementContent[]): { node: Element; tab: TabBlock }[] {
  return nodes.flatMap((node) => {
    const tab = blockOf(node);
    return tab?.type === 'tab' ? [{ node: node as Element, tab }] : [];
  });
}

export const tabs: Handler = ({ props, at, children, context }) => {
  const fail = (message: string, remedy: string): void =>
    void context.diagnostics.push(error('invalid-tabs', at, message, remedy));
  const content = children();
  const others = content.filter((node) => blockOf(node)?.type !== 'tab');
  const items = new Map<string, { node: Element; tab: TabBlock }>();
  for (const item of tabsIn(content)) {
    if (!items.has(item.tab.value)) items.set(item.tab.value, item);
    else fail(`Two tabs have the value "${item.tab.value}".`, 'Give each <TabItem> its own value.');
  }
  if (items.size === 0) {
    fail('This <Tabs> has no tabs.', 'Put a <TabItem value="…"> inside it.');
    return others;
  }

  // `values` gives the labels and the order.
  const listed = (Array.isArray(props.values) ? props.values : []).flatMap((entry) => {
    const { value, label } = (entry ?? {}) as Props;
    const item = items.get(textProp(value) ?? '');
    if (item) item.tab.label = textProp(label) ?? item.tab.label;
    return item ?? [];
  });
  const ordered = [...new Set([...listed, ...items.values()])];
  const wanted = textProp(props.defaultValue);
  if (wanted !== undefined && !items.has(wanted)) {
    const remedy = suggest(wanted, items.keys(), `Use one of: ${[...items.keys()].join(', ')}.`);
    fail(`The defaultValue "${wanted}" matches no tab.`, remedy);
  }
  const selected = wanted ?? (ordered.find(({ tab }) => tab.isDefault) ?? ordered[0])?.tab.value ?? '';
  const [groupId, className] = [textProp(props.groupId) || undefined, textProp(props.className) || undefined];
  const queryString = props.queryString === true ? groupId : textProp(props.queryString) || undefined;
  if (props.queryString === true && !groupId) {
    fail('A bare queryString needs a groupId.', 'Add a groupId, or name the parameter: queryString="os".');
  }
  const panels = ordered.map(({ node }) => node);
  return [...others, blockElement({ type: 'tabs', selected, groupId, queryString, className }, panels)];
};

export const tabsView: BlockView<TabsBlock> = {
  prose(block, node, writer) {
    const panels = tabsIn(node.children).map(({ node: panel, tab: { value, label, className } }) => ({
      value,
      label,
      className,
      children: writer.nest(panel.children),
    }));
    writer.add({ ...block, tabs: panels });
  },
  markdown: (_, node, writer) =>
    paragraphs(
      tabsIn(node.children).flatMap(({ node: panel, tab }) => [writer.bold(tab.label), writer.blocks(panel.children)]),
    ),
  label: (_, node) =>
    tabsIn(node.children)
      .map(({ tab }) => tab.label)
      .join(' '),
};

/** A tab outside `<Tabs>` is only its content. */
export const tabView: BlockView<TabBlock> = {};
