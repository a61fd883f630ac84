import type { RootContent } from 'mdast';
import { error, type Location } from '../../diagnostics.ts';
import { suggest } from '../../nearest.ts';
import { type Mark, marked, markOf } from '../marks.ts';
import type { Page } from '../source.ts';
import { type Props, textProp } from './props.ts';

type TabMark = Extract<Mark, { type: 'tab' }>;

export function tabItem(page: Page, at: Location, props: Props, children: RootContent[]): RootContent[] {
  const value = textProp(props.value);
  if (value === undefined) {
    page.diagnostics.push(error('invalid-tabs', at, 'This <TabItem> has no value.', 'Add one, such as value="npm".'));
  }
  const className = textProp(props.className);
  const tab = {
    value: value ?? `${at.line}`,
    label: textProp(props.label) ?? value ?? '',
    ...(className && { className }),
  };
  return [marked(page, { type: 'tab', tab, isDefault: props.default === true }, children, false)];
}

export function tabs(page: Page, at: Location, props: Props, children: RootContent[]): RootContent[] {
  const fail = (message: string, remedy: string): void =>
    void page.diagnostics.push(error('invalid-tabs', at, message, remedy));
  const items = new Map<string, { node: RootContent; mark: TabMark }>();
  const others: RootContent[] = [];
  for (const node of children) {
    const mark = markOf(page, node);
    if (mark?.type !== 'tab') others.push(node);
    else if (!items.has(mark.tab.value)) items.set(mark.tab.value, { node, mark });
    else fail(`Two tabs have the value "${mark.tab.value}".`, 'Give each <TabItem> its own value.');
  }
  if (items.size === 0) {
    fail('This <Tabs> has no tabs.', 'Put a <TabItem value="…"> inside it.');
    return others;
  }

  // `values` gives the labels and the order.
  const listed = (Array.isArray(props.values) ? props.values : []).flatMap((entry) => {
    const { value, label } = (entry ?? {}) as Props;
    const item = items.get(textProp(value) ?? '');
    if (item) item.mark.tab.label = textProp(label) ?? item.mark.tab.label;
    return item ?? [];
  });
  const ordered = [...new Set([...listed, ...items.values()])];
  for (const { mark } of ordered) mark.listed = true;
  const wanted = textProp(props.defaultValue);
  if (wanted !== undefined && !items.has(wanted)) {
    fail(
      `The defaultValue "${wanted}" matches no tab.`,
      suggest(wanted, items.keys(), `Use one of: ${[...items.keys()].join(', ')}.`),
    );
  }
  const selected = wanted ?? (ordered.find((item) => item.mark.isDefault) ?? ordered[0])?.mark.tab.value ?? '';
  const [groupId, className] = [textProp(props.groupId), textProp(props.className)];
  const queryString = props.queryString === true ? groupId : textProp(props.queryString);
  if (props.queryString === true && !groupId) {
    fail('A bare queryString needs a groupId.', 'Add a groupId, or name the parameter: queryString="os".');
  }
  const mark: Mark = {
    type: 'tabs',
    selected,
    ...(groupId && { groupId }),
    ...(queryString && { queryString }),
    ...(className && { className }),
  };
  return [
    ...others,
    marked(
      page,
      mark,
      ordered.map((item) => item.node),
    ),
  ];
}
