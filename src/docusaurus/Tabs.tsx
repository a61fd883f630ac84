import { Children, isValidElement, type ReactElement, type ReactNode } from 'react';
import { Tabs as ThemeTabs } from '../theme/prose/Tabs.tsx';
import type { TabItemProps } from './TabItem.ts';

interface TabsProps {
  defaultValue?: string;
  values?: { value: string; label?: string }[];
  groupId?: string;
  className?: string;
  children?: ReactNode;
}

export default function Tabs({ defaultValue, values, groupId, className, children }: TabsProps): ReactElement {
  const items = Children.toArray(children).flatMap((child) => (isValidElement<TabItemProps>(child) ? child.props : []));
  const tabs = items.map(({ value, label, children: content }) => ({
    value,
    label: values?.find((each) => each.value === value)?.label ?? label ?? value,
    content,
  }));
  const selected = defaultValue ?? items.find((item) => item.default)?.value;
  return <ThemeTabs tabs={tabs} selected={selected} group={groupId} className={className} />;
}
