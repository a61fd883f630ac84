import type { ReactElement, ReactNode } from 'react';
import { ReferenceNav } from '../api/index.tsx';
import type { SidebarItem } from '../model.ts';
import { cached } from '../rendering/cached.tsx';
import { usePage, useStrings } from '../rendering/context.tsx';
import { Html } from '../rendering/html.tsx';
import { format } from '../strings/format.ts';
import { NavLink } from './NavLink.tsx';
import './sidebar.css';

function Category({ item }: { item: SidebarItem & { type: 'category' } }): ReactElement {
  const { label, url, current, collapsible, open, className, items } = item;
  const link = url && <NavLink link={{ label, url }} current={current ? 'page' : undefined} />;
  const list = <ul>{items.map(entry)}</ul>;
  return (
    <li className={className}>
      {link || (!collapsible && <span>{label}</span>)}
      {collapsible ? (
        <details open={open}>
          {/* Screen readers miss a link inside a summary, so a category's link stands beside an empty one. */}
          {link ? <summary aria-label={label} /> : <summary>{label}</summary>}
          {list}
        </details>
      ) : (
        list
      )}
    </li>
  );
}

/** A closed category never holds the current page, so it is the same on most pages. */
const ClosedCategory = cached(Category, { byContent: true });

function More({ item: { url, count } }: { item: SidebarItem & { type: 'more' } }): ReactElement {
  return (
    <li className="more">
      <a href={url}>{format(useStrings()['nav.more'], { count })}</a>
    </li>
  );
}

function entry(item: SidebarItem, key: number): ReactElement {
  switch (item.type) {
    case 'category':
      return item.open ? <Category key={key} item={item} /> : <ClosedCategory key={key} item={item} />;
    case 'link':
      return (
        <li key={key} className={item.className}>
          <NavLink link={item} current={item.current ? 'page' : undefined} />
        </li>
      );
    case 'more':
      return <More key={key} item={item} />;
    case 'html':
      return (
        <li key={key} className={item.className}>
          <Html html={item.html} />
        </li>
      );
  }
}

export function SidebarList({ items }: { items: SidebarItem[] }): ReactElement {
  return <ul className="nav-list">{items.map(entry)}</ul>;
}

/** A guide's sidebar, or the menu of a reference. */
export function Sidebar(): ReactNode {
  const { view, sidebar = [] } = usePage();
  return view.kind === 'reference' ? <ReferenceNav view={view} /> : <SidebarList items={sidebar} />;
}
