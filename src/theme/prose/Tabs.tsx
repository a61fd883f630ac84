import type { ReactElement, ReactNode } from 'react';
import { classes } from '../rendering/classes.ts';
import './tabs.css';

export interface TabSpec {
  value: string;
  label: string;
  /** For the tab's button. */
  className?: string;
  panelClassName?: string;
  content: ReactNode;
}

export interface TabsProps {
  tabs: TabSpec[];
  /** The first tab by default. */
  selected?: string;
  /** Tabs of one group switch together, and the choice is remembered. */
  group?: string;
  /** The query parameter that mirrors the choice. */
  query?: string;
  label?: string;
  className?: string;
  /** Shown in the bar, before and after the tabs. */
  before?: ReactNode;
  after?: ReactNode;
}

/** Plain markup, driven by client/tabs.ts. A panel belongs to the tab at its index. */
export function Tabs({ tabs, selected, group, query, label, className, before, after }: TabsProps): ReactElement {
  const shown = Math.max(
    tabs.findIndex((tab) => tab.value === selected),
    0,
  );
  return (
    <div className={classes('tabs', className)} data-group={group} data-query={query}>
      <div className="tab-bar">
        {before}
        <div role="tablist" aria-label={label}>
          {tabs.map((tab, index) => (
            <button
              key={index}
              type="button"
              role="tab"
              className={tab.className}
              value={tab.value}
              aria-selected={index === shown}
              tabIndex={index === shown ? undefined : -1}
            >
              {tab.label}
            </button>
          ))}
        </div>
        {after}
      </div>
      {tabs.map((tab, index) => (
        <div key={index} role="tabpanel" className={tab.panelClassName} aria-label={tab.label} hidden={index !== shown}>
          {tab.content}
        </div>
      ))}
    </div>
  );
}
