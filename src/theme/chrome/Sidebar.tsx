import type { ReactElement, ReactNode } from 'react';
import { ReferenceNav } from '../api/index.tsx';
import type { SidebarItem } from '../model.ts';
import { usePage, useStrings } from '../rendering/context.tsx';
import { Html } from '../rendering/html.tsx';
import { format } from '../strings/format.ts';
import { NavLink } from './NavLink.tsx';
import './sidebar.css';

function Category({ item }: { item: SidebarItem & { type: 'category' } }): ReactElement {
  const { label, url, current, collapsible, open, className, items } = item;
  const link = url && <NavLink link={{ label, url }} current={current ? 'page' : undefined} />;
  const list = <ul>{entries(items)}</ul>;
  return (
    <li className={className}>
      {link || (!collapsible && <span>{label}</span>)}
      {collapsible ? (
        <details open={open}>
          {/* A link inside a summary is lost to screen readers, so a linked category has its toggle beside it. */}
          {link ? <summary aria-label={label} /> : <summary>{label}</summary>}
          {list}
        </details>
      ) : (
        list
      )}
    </li>
  );
}

function Entry({ item }: { item: SidebarItem }): ReactElement {
  const strings = useStrings();
  switch (item.type) {
    case 'category':
      return <Category item={item} />;
    case 'link':
      return (
        <li className={item.className}>
          <NavLink link={item} current={item.current ? 'page' : undefined} />
        </li>
      );
    case 'more':
      return (
        <li className="more">
          <a href={item.url}>{format(strings['nav.more'], { count: item.count })}</a>
        </li>
      );
    case 'html':
      return (
        <li className={item.className}>
          <Html html={item.html} />
        </li>
      );
  }
}

function entries(items: SidebarItem[]): ReactElement[] {
  return items.map((item, index) => <Entry key={index} item={item} />);
}

export function SidebarList({ items }: { items: SidebarItem[] }): ReactElement {
  return <ul className="nav-list">{entries(items)}</ul>;
}

/** A guide's sidebar, or the menu of a reference. */
export function Sidebar(): ReactNode {
  const { view, sidebar = [] } = usePage();
  return view.kind === 'reference' ? <ReferenceNav view={view} /> : <SidebarList items={sidebar} />;
}
